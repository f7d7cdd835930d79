import { IconTruckLoading } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { ContactCard } from "@/features/staff/public/contact-card";
import { contactColumns } from "@/features/staff/public/contact-columns";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useLotColumn } from "@/ui/console/table/lot-column";
import { EmptyState } from "@/ui/empty-state";
import { type Award, usePickUps } from "./api/awards";
import { LotLink } from "./lot-link";

export function WaitingPickUps() {
  const { t } = useTranslation();
  const list = usePickUps();
  const { lotColumn, lotText } = useLotColumn<Award>(({ purchase }) => purchase);
  return (
    <>
      <h2>{t("deskPickUps::waiting")}</h2>
      <LoadedTable
        label={t("deskPickUps::waiting")}
        list={list}
        rowKey={({ purchase }) => purchase.productId}
        rowName={lotText}
        columns={[
          lotColumn,
          {
            id: "reference",
            header: t("statement::reference"),
            width: 9,
            value: ({ reference }) => reference,
          },
          ...contactColumns<Award>(t, t("deskSales::buyer"), ({ buyer }) => buyer),
          {
            id: "date",
            header: t("statement::date"),
            kind: "date",
            width: 7.5,
            shown: "wide",
            value: ({ purchase }) => purchase.date,
          },
        ]}
        details={({ purchase, buyer }) => (
          <>
            <LotLink productId={purchase.productId} />
            <ContactCard contact={buyer} brief />
          </>
        )}
        empty={<EmptyState icon={IconTruckLoading} title={t("deskPickUps::none")} text={t("desk::live")} />}
      />
    </>
  );
}
