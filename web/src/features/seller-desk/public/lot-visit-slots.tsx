import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import { LoadError } from "@/ui/load-error";
import { Skeleton } from "@/ui/skeleton";
import { offerSlots, removeSlot, useOwnSlots } from "../api/visits";
import { SlotSeriesDialog } from "../slot-series-dialog";
import { SlotTable } from "../slot-table";

export function LotVisitSlots({ productId }: { productId: number }) {
  const { t } = useTranslation();
  const { timeZone } = useSellerOverview();
  const { data, isError, refetch } = useOwnSlots(productId);
  const [offering, setOffering] = useState(false);

  return (
    <Card title={t("deskSlots::title")}>
      <p className={layout.note}>{t("deskSlots::intro", { zone: timeZone })}</p>
      {!data && (isError ? <LoadError onRetry={refetch} /> : <Skeleton height="4rem" />)}
      {data?.length === 0 && <p>{t("deskSlots::none")}</p>}
      {data && data.length > 0 && (
        <SlotTable remove={(slotId) => removeSlot(productId, slotId)} slots={data} />
      )}
      <div className={layout.row}>
        <Button variant="dark" size="small" onClick={() => setOffering(true)}>
          {t("deskSlots::offer")}
        </Button>
      </div>
      {offering && (
        <SlotSeriesDialog
          title={t("deskSlots::offer")}
          send={(series) => offerSlots(productId, series)}
          onClose={() => setOffering(false)}
        />
      )}
    </Card>
  );
}
