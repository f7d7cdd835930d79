import { useTranslation } from "react-i18next";
import { AWARD_STATUSES } from "@/ui/console/status-badges";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useLotColumn } from "@/ui/console/table/lot-column";
import { statusFilterColumn } from "@/ui/console/table/status-column";
import { wholeList } from "@/ui/console/table/use-loaded-list";
import type { ClientFile } from "../models";

type Purchase = ClientFile["purchases"][number];

export function PurchaseTable({ purchases }: { purchases: Purchase[] }) {
  const { t } = useTranslation();
  const { lotColumn, lotText } = useLotColumn<Purchase>((purchase) => ({ ...purchase, saleDay: null }));
  return (
    <LoadedTable
      label={t("adminClients::purchases")}
      prefix="achats-"
      list={wholeList(purchases)}
      rowKey={({ productId }) => productId}
      rowName={lotText}
      href={({ productPageUrl }) => productPageUrl}
      empty={null}
      columns={[
        lotColumn,
        {
          id: "vendeur",
          header: t("admin::seller"),
          width: 10,
          shown: "wide",
          value: ({ sellerName }) => sellerName,
        },
        {
          id: "date",
          header: t("admin::date"),
          kind: "date",
          width: 7.5,
          shown: "wide",
          value: ({ date }) => date,
        },
        statusFilterColumn<Purchase>(t, ({ status }) => AWARD_STATUSES[status]),
        {
          id: "du",
          header: t("deskSales::amountDue"),
          kind: "money",
          width: 7,
          summed: true,
          value: ({ amountDue }) => amountDue || null,
        },
        {
          id: "montant",
          header: t("admin::amount"),
          kind: "money",
          width: 7,
          prominent: true,
          summed: true,
          value: ({ cost }) => cost.total,
        },
      ]}
    />
  );
}
