import { useTranslation } from "react-i18next";
import { AmountsTable } from "@/features/payment/public/amounts-table";
import type { Product } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import type { Draft } from "./draft";
import { costOf } from "./public/cost";

export function CostTable({ draft, product }: { draft: Draft; product: Product }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { fees } = product;
  const cost = costOf(draft.amount, product);
  const auto = draft.kind === "auto";
  const hasFee = fees.buyerFeePercent > 0;
  const rate = (percent: number) => ({ rate: formats.percent(percent) });

  return (
    <AmountsTable
      rows={[
        { label: t(auto ? "cost::maximum" : "cost::bid"), euros: cost.price, kind: "lead" },
        cost.vatRegime === "standard" && {
          label: t("cost::lotVat", rate(fees.lotVatPercent)),
          euros: cost.lotVat,
          kind: "part",
        },
        hasFee && { label: t("cost::fee", rate(fees.buyerFeePercent)), euros: cost.fee },
        hasFee && { label: t("cost::feeVat", rate(fees.feeVatPercent)), euros: cost.feeVat },
        { label: t(auto ? "cost::totalAtMost" : "cost::total"), euros: cost.total, kind: "sum" },
      ]}
    />
  );
}
