import { IconCalendarUser } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { ContactCard, contactName } from "@/features/staff/public/contact-card";
import { contactColumns } from "@/features/staff/public/contact-columns";
import { useDuties } from "@/features/staff/public/duties";
import type { Schemas } from "@/lib/api/models";
import { sellerPaths } from "@/lib/console-paths";
import { ButtonLink } from "@/ui/button";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useLotColumn } from "@/ui/console/table/lot-column";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { useExpectedVisits } from "./api/visits";
import { LotLink } from "./lot-link";
import { useSlotFormat } from "./use-slot-format";

type Row = Schemas["ExpectedVisit"];

/** Only the viewing of a sale day names a town. */
const townOf = ({ visit }: Row) => visit.viewing?.town;

export function VisitsPage() {
  const { t } = useTranslation();
  const { may } = useDuties();
  const { timeZone } = useSellerOverview();
  const formatSlot = useSlotFormat();
  const list = useExpectedVisits();
  const { lotColumn, dayColumn, lotText } = useLotColumn<Row>((row) => row);

  return (
    <>
      <PageHead title={t("sellerNav::visits")} intro={t("deskVisits::intro", { zone: timeZone })} />
      <LoadedTable
        label={t("sellerNav::visits")}
        list={list}
        rowKey={({ visit, visitor }) => `${visit.slotId}-${visitor.clientId}`}
        rowName={({ visitor }) => contactName(visitor)}
        columns={[
          {
            id: "creneau",
            header: t("deskSlots::slot"),
            kind: "date",
            width: 14,
            value: ({ visit }) => visit.startDate,
            cell: ({ visit }) => formatSlot(visit),
          },
          lotColumn,
          dayColumn,
          {
            id: "ville",
            header: t("register::city"),
            width: 8,
            shown: list.rows?.some(townOf) ? undefined : "never",
            value: townOf,
            facet: townOf,
          },
          ...contactColumns<Row>(t, t("deskVisits::visitor"), ({ visitor }) => visitor).map((column) =>
            column.id === "telephone" ? { ...column, shown: "wide" as const, width: 8.5 } : column,
          ),
        ]}
        details={(row) => (
          <>
            <strong>{formatSlot(row.visit)}</strong>
            <LotLink productId={row.visit.productId} saleDay={row.saleDay} name={lotText(row)} />
            {row.visit.viewing?.address && <p>{row.visit.viewing.address}</p>}
            <ContactCard contact={row.visitor} brief />
          </>
        )}
        empty={
          <EmptyState icon={IconCalendarUser} title={t("deskVisits::none")} text={t("deskVisits::noneText")}>
            {may("seeLots") && (
              <ButtonLink variant="dark" to={sellerPaths.lots}>
                {t("desk::showAll")}
              </ButtonLink>
            )}
          </EmptyState>
        }
      />
    </>
  );
}
