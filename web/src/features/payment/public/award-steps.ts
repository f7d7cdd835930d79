import type { AwardStatus, Purchase } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import type { CalloutTone } from "@/ui/callout";

interface AwardStep {
  tone: CalloutTone;
  label: MessageKey;
  /** Takes the `seller`, the deadline's `date` and the `amount` due. */
  text: MessageKey;
  /** Its place among the three stages of a purchase, 3 past the last. Null once it has fallen through. */
  stage: number | null;
  /** What the buyer has to do, if anything. */
  action?: MessageKey;
}

const AWARD_STEPS: Record<AwardStatus, AwardStep> = {
  awaiting_seller: {
    tone: "info",
    label: "awardStep::awaitingSeller",
    text: "awardText::awaitingSeller",
    stage: 0,
  },
  offered: {
    tone: "warning",
    label: "awardStep::offered",
    text: "awardText::offered",
    stage: 0,
    action: "purchases::answer",
  },
  preparing: { tone: "info", label: "awardStep::preparing", text: "awardText::preparing", stage: 1 },
  awaiting_payment: {
    tone: "warning",
    label: "awardStep::awaitingPayment",
    text: "awardText::awaitingPayment",
    stage: 1,
    action: "purchases::pay",
  },
  paid: {
    tone: "good",
    label: "awardStep::paid",
    text: "awardText::paid",
    stage: 2,
    action: "purchases::collect",
  },
  collected: { tone: "good", label: "awardStep::collected", text: "awardText::collected", stage: 3 },
  accepted: { tone: "good", label: "awardStep::accepted", text: "awardText::accepted", stage: 2 },
  refused: { tone: "neutral", label: "awardStep::refused", text: "awardText::refused", stage: null },
  declined: { tone: "neutral", label: "awardStep::declined", text: "awardText::declined", stage: null },
  returning: { tone: "warning", label: "awardStep::returning", text: "awardText::returning", stage: null },
  defaulted: { tone: "bad", label: "awardStep::defaulted", text: "awardText::defaulted", stage: null },
  cancelled: { tone: "neutral", label: "awardStep::cancelled", text: "awardText::cancelled", stage: null },
};

const PAYMENT_IN_DOUBT: AwardStep = {
  tone: "info",
  label: "awardStep::cardInDoubt",
  text: "awardText::cardInDoubt",
  stage: 1,
};

const PAID_IN_PART: AwardStep = {
  ...AWARD_STEPS.awaiting_payment,
  label: "awardStep::paidInPart",
  text: "awardText::paidInPart",
};

const WAITING_FOR_DAY: AwardStep = {
  ...AWARD_STEPS.preparing,
  label: "awardStep::waitsForDay",
  text: "awardText::waitsForDay",
};

const WITHDRAWN: AwardStep = {
  tone: "neutral",
  label: "awardStep::withdrawn",
  text: "awardText::withdrawn",
  stage: null,
};

/** Only its basket knows whether a day's lot still waits for the day's end, as it mostly does. */
export function awardStep(
  purchase: Pick<Purchase, "status"> & Partial<Purchase>,
  waitsForDay = Boolean(purchase.saleDay),
): AwardStep {
  const { status, isProperty, cardInDoubt, withdrawal, amountPaid, deposit, collection } = purchase;
  if (status === "awaiting_payment" && cardInDoubt) return PAYMENT_IN_DOUBT;
  if (status === "awaiting_payment" && amountPaid) return PAID_IN_PART;
  if (status === "paid" && collection?.slot) return { ...AWARD_STEPS.paid, text: "awardText::booked" };
  if (status === "cancelled" && withdrawal?.date) return WITHDRAWN;
  // A property is never invoiced here: only its deposit is being taken.
  if (isProperty && status === "preparing") return { ...AWARD_STEPS.accepted, stage: 1 };
  if (status === "preparing" && waitsForDay) return WAITING_FOR_DAY;
  if (status === "preparing" && deposit?.status === "capturing")
    return { ...AWARD_STEPS.preparing, text: "awardText::takingDeposit" };
  return AWARD_STEPS[status];
}

/** Whether the lot is the buyer's. */
export const isGranted = (status: AwardStatus): boolean => (AWARD_STEPS[status].stage ?? 0) > 0;

/** Whether the lot was the buyer's, or offered to him, and no longer is. */
export const fellThrough = (status: AwardStatus): boolean => AWARD_STEPS[status].stage === null;

/** Whether it is at one of the stages that a basket's lots go through together. */
export const isUnderWay = ({ status, isProperty }: Pick<Purchase, "status" | "isProperty">): boolean =>
  !isProperty && (status === "preparing" || status === "awaiting_payment" || status === "paid");

const URGENCY: AwardStatus[][] = [
  ["offered", "awaiting_payment", "returning"],
  ["paid"],
  ["preparing", "awaiting_seller"],
];

export function urgencyRank(status: AwardStatus): number {
  const index = URGENCY.findIndex((statuses) => statuses.includes(status));
  return index < 0 ? URGENCY.length : index;
}

/** What has a deadline, soonest first; then what is to collect, then what is awaited, then the past. */
export function dueFirst<Row extends Pick<Purchase, "status" | "deadline" | "date">>(
  purchases: Row[],
): Row[] {
  return purchases.toSorted(
    (a, b) =>
      urgencyRank(a.status) - urgencyRank(b.status) ||
      (urgencyRank(a.status) === 0 ? (a.deadline ?? "").localeCompare(b.deadline ?? "") : 0) ||
      b.date.localeCompare(a.date),
  );
}

/** A lot that is bought after its public auction is sold by agreement. */
export const isKnockedDown = ({ legalMode, origin }: Pick<Purchase, "legalMode" | "origin">): boolean =>
  legalMode === "public_auction" && origin !== "after_sale";
