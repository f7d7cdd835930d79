import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { DataTable } from "@/ui/data-table";

const KINDS: Record<Schemas["EntryKind"], MessageKey> = {
  card_collected: "statement::cardCollected",
  card_refunded: "statement::cardRefunded",
  fee: "statement::fee",
  fee_cancelled: "statement::feeCancelled",
  payout: "statement::payout",
  repayment: "statement::repayment",
};

export function StatementTable({ entries }: { entries: Schemas["Statement"]["entries"]["value"] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <DataTable
      label={t("sellerNav::statement")}
      rows={entries}
      rowKey={({ id }) => id}
      columns={[
        { header: t("statement::date"), cell: ({ date }) => formats.day(date) },
        {
          header: t("statement::entry"),
          cell: ({ kind, productId }) => (
            <>
              <p>{t(KINDS[kind])}</p>
              {productId !== null && (
                <Link to={paths.product(productId)}>{t("notice::lot", { productId })}</Link>
              )}
            </>
          ),
        },
        { header: t("statement::reference"), cell: ({ reference }) => reference },
        {
          header: t("statement::amount"),
          align: "end",
          cell: ({ amount }) => <strong>{`${amount > 0 ? "+" : ""}${formats.money(amount)}`}</strong>,
        },
      ]}
    />
  );
}
