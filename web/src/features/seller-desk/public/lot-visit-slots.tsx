import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { ContactCard, contactName } from "@/features/staff/public/contact-card";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { DataTable } from "@/ui/data-table";
import { LoadError } from "@/ui/load-error";
import { Skeleton } from "@/ui/skeleton";
import { removeSlot, useOwnSlots } from "../api/visits";
import { SlotSeriesDialog } from "../slot-series-dialog";
import { useSlotFormat } from "../use-slot-format";

export function LotVisitSlots({ productId }: { productId: number }) {
  const { t } = useTranslation();
  const { timeZone } = useSellerOverview();
  const formatSlot = useSlotFormat();
  const { data, isError, refetch } = useOwnSlots(productId);
  const [offering, setOffering] = useState(false);
  const [removedId, setRemovedId] = useState<number>();
  const removed = data?.find(({ slot }) => slot.id === removedId);

  return (
    <Card title={t("deskSlots::title")}>
      <p className={layout.note}>{t("deskSlots::intro", { zone: timeZone })}</p>
      {!data && (isError ? <LoadError onRetry={refetch} /> : <Skeleton height="4rem" />)}
      {data?.length === 0 && <p>{t("deskSlots::none")}</p>}
      {data && data.length > 0 && (
        <DataTable
          label={t("deskSlots::title")}
          rows={data}
          rowKey={({ slot }) => slot.id}
          columns={[
            {
              header: t("deskSlots::slot"),
              bare: true,
              cell: ({ slot }) => <strong>{formatSlot(slot)}</strong>,
            },
            {
              header: t("deskSlots::places"),
              cell: ({ slot }) => `${slot.capacity - slot.placesLeft} / ${slot.capacity}`,
            },
            {
              header: t("deskSlots::visitors"),
              bare: true,
              cell: ({ visitors }) =>
                visitors.map((visitor) => <ContactCard key={visitor.clientId} contact={visitor} brief />),
            },
            {
              header: t("console::actions"),
              align: "end",
              bare: true,
              cell: ({ slot }) => (
                <Button variant="light" size="small" onClick={() => setRemovedId(slot.id)}>
                  {t("action::delete")}
                </Button>
              ),
            },
          ]}
        />
      )}
      <div className={layout.row}>
        <Button variant="dark" size="small" onClick={() => setOffering(true)}>
          {t("deskSlots::offer")}
        </Button>
      </div>
      {offering && <SlotSeriesDialog productId={productId} onClose={() => setOffering(false)} />}
      {removed && (
        <ConfirmDialog
          title={t("deskSlots::removeTitle")}
          confirm={t("action::delete")}
          action={() => removeSlot(productId, removed.slot.id)}
          onClose={() => setRemovedId(undefined)}
        >
          <strong>{formatSlot(removed.slot)}</strong>
          {removed.visitors.length === 0 ? (
            <p>{t("deskSlots::removeEmpty")}</p>
          ) : (
            <Callout tone="warning" title={t("deskSlots::removeBooked")}>
              {removed.visitors.map(contactName).join(", ")}
            </Callout>
          )}
        </ConfirmDialog>
      )}
    </Card>
  );
}
