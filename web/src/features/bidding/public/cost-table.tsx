import { useTranslation } from "react-i18next";
import { AmountsTable } from "@/features/payment/public/amounts-table";
import type { Product } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { costOf } from "./cost";

interface Props {
  amount: number;
  product: Product;
  /** What the first line and the last are called. */
  labels: { amount: MessageKey; total: MessageKey };
}

export function CostTable({ amount, product, labels }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { fees } = product;
  const cost = costOf(amount, product);
  const hasFee = fees.buyerFeePercent > 0;
  const rate = (percent: number) => ({ rate: formats.percent(percent) });

  return (
    <AmountsTable
      rows={[
        { label: t(labels.amount), euros: cost.price, kind: "lead" },
        cost.vatRegime === "standard" && {
          label: t("cost::lotVat", rate(fees.lotVatPercent)),
          euros: cost.lotVat,
          kind: "part",
        },
        hasFee && { label: t("cost::fee", rate(fees.buyerFeePercent)), euros: cost.fee },
        hasFee && { label: t("cost::feeVat", rate(fees.feeVatPercent)), euros: cost.feeVat },
        { label: t(labels.total), euros: cost.total, kind: "sum" },
      ]}
    />
  );
}
