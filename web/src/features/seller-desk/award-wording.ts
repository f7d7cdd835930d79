import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import type { ErrorWords } from "@/ui/console/failure";
import { AWARD_STATUSES, type StatusLook } from "@/ui/console/status-badges";

type Purchase = Schemas["Purchase"];

const NOT_GRANTED: Schemas["AwardStatus"][] = ["awaiting_seller", "refused", "offered", "declined"];

/** Only a public auction knocks a lot down: a broker may not use its words, and a property is sold by deed. */
const isKnockedDown = ({ legalMode, isProperty }: Pick<Purchase, "legalMode" | "isProperty">): boolean =>
  legalMode === "public_auction" && !isProperty;

export function termsOf(purchase: Pick<Purchase, "legalMode" | "isProperty" | "status">): {
  party: MessageKey;
  price: MessageKey;
} {
  if (NOT_GRANTED.includes(purchase.status)) return { party: "deskSales::bidder", price: "deskSales::offer" };
  if (isKnockedDown(purchase)) return { party: "deskSales::awardee", price: "deskSales::hammerPrice" };
  return { party: "deskSales::buyer", price: purchase.isProperty ? "deskSales::offer" : "deskSales::price" };
}

export const awardLook = ({ status, amountPaid }: Pick<Purchase, "status" | "amountPaid">): StatusLook =>
  status === "awaiting_payment" && amountPaid > 0
    ? { label: "deskMoney::partlyPaid", tone: "warning" }
    : AWARD_STATUSES[status];

export const GROUNDS: Record<Schemas["ExemptionGround"], { label: MessageKey; proof: MessageKey }> = {
  intra_eu: { label: "deskVat::intraEu", proof: "deskVat::intraEuProof" },
  export: { label: "deskVat::export", proof: "deskVat::exportProof" },
};

export const AWARD_REFUSALS: ErrorWords = {
  card_pending: "deskMoney::cardPending",
  identity_missing: "deskMoney::identityMissing",
};

export const REMINDER_REFUSALS: ErrorWords = { ...AWARD_REFUSALS, conflict: "deskMoney::notReminded" };

const DECISIONS: Record<Schemas["Decision"], { label: MessageKey; text: MessageKey }> = {
  accept: { label: "deskDecision::accept", text: "deskDecision::acceptText" },
  refuse: { label: "deskDecision::refuse", text: "deskDecision::refuseText" },
  transfer_received: { label: "deskDecision::transferReceived", text: "deskDecision::transferText" },
  default: { label: "deskDecision::default", text: "deskDecision::defaultText" },
  second_chance: { label: "deskDecision::secondChance", text: "deskDecision::secondChanceText" },
  cancel: { label: "deskDecision::cancel", text: "deskDecision::cancelText" },
  reissue_invoice: { label: "deskDecision::reissue", text: "deskDecision::reissueText" },
  return_received: { label: "deskDecision::returnReceived", text: "deskDecision::returnReceivedText" },
  return_missed: { label: "deskDecision::returnMissed", text: "deskDecision::returnMissedText" },
  refund_sent: { label: "deskDecision::refundSent", text: "deskDecision::refundSentText" },
};

export function decisionWords(
  decision: Schemas["Decision"],
  purchase: Pick<Purchase, "legalMode" | "isProperty" | "status">,
): { label: MessageKey; text: MessageKey } {
  const usual = DECISIONS[decision];
  if (decision === "accept" && isKnockedDown(purchase))
    return { label: "deskDecision::award", text: "deskDecision::awardText" };
  if (decision === "accept" && purchase.isProperty)
    return { ...usual, text: "deskDecision::acceptPropertyText" };
  if (decision === "default" && purchase.isProperty)
    return { ...usual, text: "deskDecision::defaultPropertyText" };
  if (decision === "transfer_received" && purchase.status === "cancelled")
    return { ...usual, text: "deskDecision::lateTransferText" };
  return usual;
}
