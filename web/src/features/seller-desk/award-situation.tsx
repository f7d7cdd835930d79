import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import type { Award } from "./api/awards";
import { refundsOf } from "./refunds";

const NEXT: Partial<Record<Schemas["AwardStatus"], MessageKey>> = {
  awaiting_seller: "deskSales::awaitingSeller",
  offered: "deskSales::offered",
  preparing: "deskSales::preparing",
  accepted: "deskSales::accepted",
  awaiting_payment: "deskSales::awaitingPayment",
  paid: "deskSales::paid",
};

const PAID_BY: Record<Schemas["PaidBy"], MessageKey> = {
  card: "deskSales::paidByCard",
  transfer: "deskSales::paidByTransfer",
  deposit: "deskSales::paidByDeposit",
};

const WAITING: Schemas["AwardStatus"][] = ["awaiting_seller", "offered", "awaiting_payment"];

/** Where the sale stands, and who must act. */
export function AwardSituation({ award: { purchase, decisions } }: { award: Award }) {
  const { t } = useTranslation();
  const { money, dateTime } = useFormats();
  const { status, deadline, paidBy, reason } = purchase;
  const isOverdue = status === "awaiting_payment" && decisions.includes("default");
  const isCardInDoubt = status === "awaiting_payment" && purchase.cardInDoubt !== null;
  const next = isCardInDoubt ? "deskSales::cardInDoubt" : NEXT[status];
  const refund = status === "cancelled" ? refundsOf(purchase).paymentByTransfer : 0;
  const sentences = [
    paidBy && t(PAID_BY[paidBy]),
    next && t(next, { amount: money(purchase.amountDue), reference: purchase.transferReference }),
    status === "awaiting_seller" && deadline && t("deskSales::silenceRefuses"),
    purchase.lacksDeposit && t("deskSales::lacksDeposit"),
    purchase.refundDue > 0 && t("deskSales::refundDue", { amount: money(purchase.refundDue) }),
    refund > 0 && t("deskSales::refundReminder", { amount: money(refund) }),
    reason && t("deskSales::reason", { reason }),
  ].filter(Boolean);
  if (sentences.length === 0) return null;

  const title =
    deadline && WAITING.includes(status)
      ? t(isOverdue ? "deskSales::overdue" : "deskSales::deadline", { date: dateTime(deadline) })
      : undefined;
  return (
    <Callout tone={isOverdue || purchase.lacksDeposit ? "warning" : "neutral"} title={title}>
      {sentences.join(" ")}
    </Callout>
  );
}
