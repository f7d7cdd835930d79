import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import type { LoadedList } from "@/ui/console/table/use-loaded-list";

const KINDS: Record<Schemas["EntryKind"], MessageKey> = {
  card_collected: "statement::cardCollected",
  card_refunded: "statement::cardRefunded",
  fee: "statement::fee",
  fee_cancelled: "statement::feeCancelled",
  payout: "statement::payout",
  repayment: "statement::repayment",
};

interface Props {
  list: LoadedList<Schemas["Statement"]["entries"]["value"][number]>;
  empty: ReactNode;
}

export function StatementTable({ list, empty }: Props) {
  const { t } = useTranslation();
  const { money } = useFormats();
  return (
    <LoadedTable
      label={t("sellerNav::statement")}
      list={list}
      rowKey={({ id }) => id}
      rowName={({ kind }) => t(KINDS[kind])}
      empty={empty}
      columns={[
        {
          id: "operation",
          header: t("statement::entry"),
          value: ({ kind }) => t(KINDS[kind]),
          facet: ({ kind }) => kind,
        },
        { id: "date", header: t("statement::date"), kind: "date", width: 9, value: ({ date }) => date },
        {
          id: "lot",
          header: t("desk::lot"),
          width: 8,
          value: ({ productId }) => productId,
          cell: ({ productId }) =>
            productId !== null && (
              <Link to={paths.product(productId)}>{t("notice::lot", { productId })}</Link>
            ),
        },
        { id: "reference", header: t("statement::reference"), value: ({ reference }) => reference },
        {
          id: "montant",
          header: t("statement::amount"),
          kind: "money",
          width: 8,
          prominent: true,
          summed: true,
          value: ({ amount }) => amount,
          cell: ({ amount }) => `${amount > 0 ? "+" : ""}${money(amount)}`,
        },
      ]}
    />
  );
}
