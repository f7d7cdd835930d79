import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { toCents, toEuros } from "@/lib/money/cents";
import { Callout } from "@/ui/callout";
import type { Award } from "./api/awards";
import { GROUNDS } from "./award-wording";

const NEXT: Partial<Record<Schemas["AwardStatus"], MessageKey>> = {
  awaiting_seller: "deskSales::awaitingSeller",
  offered: "deskSales::offered",
  preparing: "deskMoney::preparing",
  accepted: "deskSales::accepted",
  awaiting_payment: "deskSales::awaitingPayment",
  paid: "deskSales::paid",
  returning: "deskSales::returning",
};

const NEXT_IN_DAY: typeof NEXT = {
  preparing: "deskMoney::preparingInDay",
  awaiting_payment: "deskMoney::awaitingBasket",
};

const PAID_BY: Record<Schemas["PaidBy"], MessageKey> = {
  card: "deskSales::paidByCard",
  transfer: "deskSales::paidByTransfer",
  deposit: "deskSales::paidByDeposit",
};

export const WAITING: Schemas["AwardStatus"][] = [
  "awaiting_seller",
  "offered",
  "awaiting_payment",
  "returning",
];

/** Where the sale stands, and who must act. */
export function AwardSituation({ award }: { award: Award }) {
  const { t } = useTranslation();
  const { money, dateTime } = useFormats();
  const { purchase, decisions, remindedAt, toSendBack: refund } = award;
  const { status, deadline, paidBy, reason, withdrawal, refunded, exemption } = purchase;
  const isOverdue =
    (status === "awaiting_payment" && decisions.includes("default")) || decisions.includes("return_missed");
  const isCardInDoubt = status === "awaiting_payment" && purchase.cardInDoubt !== null;
  const usual = (purchase.saleDay && NEXT_IN_DAY[status]) ?? NEXT[status];
  const next = isCardInDoubt ? "deskSales::cardInDoubt" : usual;
  const cardRefund = toEuros(toCents(purchase.refundDue) - toCents(refund));
  const sentences = [
    paidBy && t(PAID_BY[paidBy]),
    withdrawal?.date && t("deskSales::withdrew", { date: dateTime(withdrawal.date) }),
    next && t(next, { amount: money(purchase.amountDue), reference: purchase.transferReference }),
    status === "awaiting_seller" && deadline && t("deskSales::silenceRefuses"),
    status === "awaiting_payment" && remindedAt && t("deskMoney::reminded", { date: dateTime(remindedAt) }),
    exemption &&
      t("deskVat::exempted", { ground: t(GROUNDS[exemption.ground].label), proof: exemption.proof }),
    purchase.lacksDeposit && t("deskSales::lacksDeposit"),
    cardRefund > 0 && t("deskSales::refundDue", { amount: money(cardRefund) }),
    refunded > 0 && t("deskSales::refunded", { amount: money(refunded) }),
    refund > 0 && t("deskSales::refundReminder", { amount: money(refund) }),
    // The reason of a withdrawal is a fixed French phrase, which the date above says already.
    reason && !withdrawal?.date && t("deskSales::reason", { reason }),
  ].filter(Boolean);
  if (sentences.length === 0) return null;

  const title =
    deadline && WAITING.includes(status)
      ? t(isOverdue ? "deskSales::overdue" : "deskSales::deadline", { date: dateTime(deadline) })
      : undefined;
  return (
    <Callout tone={isOverdue || purchase.lacksDeposit || refund > 0 ? "warning" : "neutral"} title={title}>
      {sentences.join(" ")}
    </Callout>
  );
}
