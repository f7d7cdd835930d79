import type { StatusLook } from "@/ui/console/status-badges";
import type { Basket } from "../api/baskets";

export const isOverdue = ({ amountDue, deadline }: Basket, nowMs: number | null): boolean =>
  amountDue > 0 && deadline !== null && nowMs !== null && Date.parse(deadline) <= nowMs;

/** A basket's lots may each stand elsewhere. This names the most pressing. */
export function basketLook(basket: Basket, nowMs: number | null): StatusLook {
  if (isOverdue(basket, nowMs)) return { label: "deskBaskets::overdue", tone: "bad" };
  if (basket.amountDue > 0) return { label: "awardStatus::awaitingPayment", tone: "warning" };
  if (basket.toSendBack > 0) return { label: "deskSales::toRefund", tone: "warning" };
  if (basket.lotsToInvoice > 0) return { label: "awardStatus::preparing", tone: "info" };
  if (basket.lotsToCollect > 0) return { label: "awardStatus::paid", tone: "good" };
  if (basket.lots === 0) return { label: "awardStatus::cancelled", tone: "neutral" };
  return { label: "deskBaskets::settled", tone: "dark" };
}
