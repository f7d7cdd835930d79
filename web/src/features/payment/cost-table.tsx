import { useTranslation } from "react-i18next";
import type { Purchase } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { sumOf } from "./basket/sums";
import { AmountsTable } from "./public/amounts-table";
import { isGranted } from "./public/award-steps";

/** What one lot or several cost, and what is left to pay of it. */
export function CostTable({ lots, priceLabel }: { lots: Purchase[]; priceLabel: MessageKey }) {
  const { t } = useTranslation();
  const cost = (part: Exclude<keyof Purchase["cost"], "vatRegime">) => sumOf(lots, (lot) => lot.cost[part]);
  const granted = lots.filter(({ status }) => isGranted(status));
  const depositCredit = sumOf(granted, (lot) => lot.depositCredit);
  const paid = sumOf(granted, (lot) => lot.amountPaid);
  const due = sumOf(lots, (lot) => lot.amountDue);
  const toInvoice = sumOf(lots, (lot) => (lot.status === "preparing" ? lot.cost.total : 0));

  return (
    <AmountsTable
      rows={[
        { label: t(priceLabel), euros: cost("price") },
        cost("lotVat") > 0 && { label: t("purchase::lotVat"), euros: cost("lotVat"), kind: "part" },
        { label: t("purchase::fee"), euros: cost("fee") },
        { label: t("purchase::feeVat"), euros: cost("feeVat") },
        { label: t("purchase::total"), euros: cost("total"), kind: "sum" },
        depositCredit > 0 && { label: t("purchase::depositCredit"), euros: -depositCredit },
        due > 0 && paid > 0 && { label: t("purchase::paid"), euros: -paid },
        due > 0 && toInvoice > 0 && { label: t("purchase::toInvoice"), euros: -toInvoice },
        due > 0 && { label: t("purchase::due"), euros: due, kind: "sum" },
      ]}
    />
  );
}
