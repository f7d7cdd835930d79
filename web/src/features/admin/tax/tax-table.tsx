import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Schemas } from "@/lib/api/models";
import { adminPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import type { StatusLook } from "@/ui/console/status-badges";
import type { Column } from "@/ui/console/table/column";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { sumEuros } from "@/ui/console/table/query-rows";
import { statusFilterColumn } from "@/ui/console/table/status-column";
import { wholeList } from "@/ui/console/table/use-loaded-list";
import { Facts } from "../facts";

type Seller = Schemas["TaxedSeller"];

const STATUSES: Record<Schemas["TaxStatus"], StatusLook> = {
  reported: { label: "adminTax::reported", tone: "good" },
  lacks_siret: { label: "adminTax::lacksSiret", tone: "bad" },
  public_body: { label: "adminTax::publicBody", tone: "neutral" },
  under_thresholds: { label: "adminTax::underThresholds", tone: "neutral" },
};

export function TaxTable({ sellers }: { sellers: Seller[] }) {
  const { t } = useTranslation();
  const { money, number } = useFormats();
  const quarterName = (rank: number) => t("adminTax::quarter", { number: rank + 1 });
  const quarterColumn = (rank: number): Column<Seller> => ({
    id: `t${rank + 1}`,
    header: quarterName(rank),
    kind: "money",
    width: 6.5,
    shown: "wide",
    value: ({ quarters }) => quarters[rank]?.amount,
  });

  return (
    <LoadedTable
      label={t("adminNav::sellers")}
      list={wholeList(sellers)}
      rowKey={({ sellerId }) => sellerId}
      rowName={({ name }) => name}
      empty={null}
      columns={[
        { id: "nom", header: t("admin::seller"), value: ({ name }) => name },
        { ...statusFilterColumn<Seller>(t, ({ status }) => STATUSES[status]), width: 9 },
        ...[0, 1, 2, 3].map(quarterColumn),
        {
          id: "ventes",
          header: t("sellerNav::sales"),
          kind: "number",
          width: 5,
          summed: true,
          value: ({ quarters }) => quarters.reduce((total, { sales }) => total + sales, 0),
        },
        {
          id: "frais",
          header: t("deskSales::fee"),
          kind: "money",
          width: 7,
          summed: true,
          value: ({ quarters }) => sumEuros(quarters.map(({ fees }) => fees)),
        },
        {
          id: "total",
          header: t("adminTax::year"),
          kind: "money",
          width: 7,
          prominent: true,
          summed: true,
          value: ({ quarters }) => sumEuros(quarters.map(({ amount }) => amount)),
        },
      ]}
      details={({ sellerId, name, quarters }) => (
        <>
          <Link to={adminPaths.seller(sellerId)}>{name}</Link>
          <Facts
            facts={quarters.map(({ amount, sales, fees }, rank) => [
              quarterName(rank),
              [
                money(amount),
                t("adminTax::sales", { number: number(sales) }),
                t("adminTax::fees", { amount: money(fees) }),
              ].join(" · "),
            ])}
          />
        </>
      )}
    />
  );
}
