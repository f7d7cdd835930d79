import { IconTruckLoading } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { ContactCard } from "@/features/staff/public/contact-card";
import { contactColumns } from "@/features/staff/public/contact-columns";
import type { StatusLook } from "@/ui/console/status-badges";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useLotColumn } from "@/ui/console/table/lot-column";
import { statusFilterColumn } from "@/ui/console/table/status-column";
import { EmptyState } from "@/ui/empty-state";
import { usePickUps, type YardLot } from "../api/pick-ups";
import { LotLink } from "../lot-link";
import { CollectionFacts } from "./collection-facts";
import { useIsPast } from "./use-is-past";
import { useYardWords } from "./use-yard-words";

export function WaitingLots() {
  const { t } = useTranslation();
  const words = useYardWords();
  const isPast = useIsPast();
  const list = usePickUps();
  // The kit's column would name the day in place of its lot.
  const { lotColumn, lotText } = useLotColumn<YardLot>(({ purchase }) => ({ ...purchase, saleDay: null }));

  function lookOf({ purchase: { collection } }: YardLot): StatusLook {
    if (isPast(collection?.deadline)) return { label: "yard::late", tone: "bad" };
    if (collection?.slot && isPast(collection.slot.end)) return { label: "yard::missed", tone: "warning" };
    if (collection?.slot) return { label: "yard::booked", tone: "good" };
    if (collection?.carrier) return { label: "yard::carrier", tone: "info" };
    return { label: "yard::unbooked", tone: "neutral" };
  }

  return (
    <LoadedTable
      label={t("yard::waiting")}
      list={list}
      rowKey={({ purchase }) => purchase.productId}
      rowName={lotText}
      defaultSort={{ id: "echeance", descending: false }}
      columns={[
        lotColumn,
        { id: "reference", header: t("statement::reference"), shown: "never", value: words.marks },
        {
          id: "journee",
          header: t("listColumns::saleDay"),
          shown: "never",
          value: ({ purchase }) => purchase.saleDay?.title,
          facet: ({ purchase }) => purchase.saleDay?.id,
        },
        ...contactColumns<YardLot>(t, t("deskSales::buyer"), ({ buyer }) => buyer).map((column) => ({
          ...column,
          width: 9,
        })),
        {
          id: "ville",
          header: t("lotField::city"),
          width: 6.5,
          shown: "wide",
          value: ({ purchase }) => purchase.collection?.town,
          facet: ({ purchase }) => purchase.collection?.town || null,
        },
        {
          id: "creneau",
          header: t("deskSlots::slot"),
          kind: "date",
          width: 7.5,
          value: ({ purchase }) => purchase.collection?.slot?.start,
        },
        {
          id: "transporteur",
          header: t("yard::carrier"),
          width: 7.5,
          shown: "wide",
          value: ({ purchase }) => purchase.collection?.carrier?.name,
        },
        {
          id: "echeance",
          header: t("listColumns::deadline"),
          kind: "date",
          width: 6.5,
          shown: "wide",
          value: ({ purchase }) => purchase.collection?.deadline,
          cell: ({ purchase }) => words.day(purchase.collection?.deadline),
        },
        { ...statusFilterColumn(t, lookOf), width: 8 },
      ]}
      details={(lot) => (
        <>
          <LotLink productId={lot.purchase.productId} />
          {words.marks(lot) && <p>{words.marks(lot)}</p>}
          {lot.purchase.collection && <CollectionFacts collection={lot.purchase.collection} withAddress />}
          <ContactCard contact={lot.buyer} brief />
        </>
      )}
      empty={<EmptyState icon={IconTruckLoading} title={t("yard::noneWaits")} text={t("desk::live")} />}
    />
  );
}
