import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Schemas } from "@/lib/api/models";
import { adminPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { toCents, toEuros } from "@/lib/money/cents";
import layout from "@/ui/console/console.module.css";
import { StatusBadge, type StatusLook } from "@/ui/console/status-badges";
import { DataTable } from "@/ui/data-table";
import styles from "../admin.module.css";

type Quarter = Schemas["TaxQuarter"];
type Seller = Schemas["TaxedSeller"];

const STATUSES: Record<Schemas["TaxStatus"], StatusLook> = {
  reported: { label: "adminTax::reported", tone: "good" },
  lacks_siret: { label: "adminTax::lacksSiret", tone: "bad" },
  public_body: { label: "adminTax::publicBody", tone: "neutral" },
  under_thresholds: { label: "adminTax::underThresholds", tone: "neutral" },
};

function sumOf(quarters: Quarter[]): Quarter {
  const sum = (of: (quarter: Quarter) => number) =>
    quarters.reduce((total, quarter) => total + of(quarter), 0);
  return {
    sales: sum(({ sales }) => sales),
    amount: toEuros(sum(({ amount }) => toCents(amount))),
    fees: toEuros(sum(({ fees }) => toCents(fees))),
  };
}

export function TaxTable({ sellers }: { sellers: Seller[] }) {
  const { t } = useTranslation();
  return (
    <DataTable
      label={t("adminNav::sellers")}
      rows={sellers}
      rowKey={({ sellerId }) => sellerId}
      columns={[
        {
          header: t("admin::seller"),
          bare: true,
          cell: ({ sellerId, name, status }) => (
            <div className={layout.lines}>
              <Link to={adminPaths.seller(sellerId)}>{name}</Link>
              <StatusBadge {...STATUSES[status]} />
            </div>
          ),
        },
        ...[0, 1, 2, 3].map((rank) => ({
          header: t("adminTax::quarter", { number: rank + 1 }),
          align: "end" as const,
          cell: ({ quarters }: Seller) => <Figures quarter={quarters[rank]} />,
        })),
        {
          header: t("adminTax::year"),
          align: "end",
          cell: ({ quarters }) => <Figures quarter={sumOf(quarters)} />,
        },
      ]}
    />
  );
}

function Figures({ quarter }: { quarter: Quarter | undefined }) {
  const { t } = useTranslation();
  const formats = useFormats();
  if (!quarter?.sales) return "–";
  return (
    <div className={styles.figure}>
      <strong>{formats.money(quarter.amount)}</strong>
      <p className={layout.note}>{t("adminTax::sales", { number: formats.number(quarter.sales) })}</p>
      <p className={layout.note}>{t("adminTax::fees", { amount: formats.money(quarter.fees) })}</p>
    </div>
  );
}
