import { refusalMessage } from "@/features/bidding/public/bid-messages";
import { errorCode } from "@/lib/api/envelope";
import { errorMessage } from "@/lib/api/error-message";
import type { MessageKey } from "@/lib/i18n/options";
import type { CalloutTone } from "@/ui/callout";
import type { Offer } from "./api/after-sale";

/** Each text takes the offer's `amount` and the seller's `counter`. */
export const OFFER_STEPS: Record<
  Offer["status"],
  { tone: CalloutTone; label: MessageKey; text: MessageKey }
> = {
  pending: { tone: "info", label: "offerStep::pending", text: "offerStep::pendingText" },
  countered: { tone: "warning", label: "offerStep::countered", text: "offerStep::counteredText" },
  accepted: { tone: "good", label: "offerStep::accepted", text: "offerStep::acceptedText" },
  declined: { tone: "neutral", label: "offerStep::declined", text: "offerStep::endedText" },
  withdrawn: { tone: "neutral", label: "offerStep::withdrawn", text: "offerStep::endedText" },
  closed: { tone: "neutral", label: "offerStep::closed", text: "offerStep::endedText" },
};

export const isOpen = ({ status }: Offer): boolean => status === "pending" || status === "countered";

const FAILURES = new Map<string | null, MessageKey>([
  ["conflict", "unsoldLot::tooLate"],
  ["stale_revision", "unsoldLot::changed"],
  ["invalid_request", "unsoldLot::changed"],
  ["limit_reached", "unsoldLot::tooOften"],
  ["authorization_required", "unsoldLot::offerOnly"],
]);

export function failureMessage(failure: Error): MessageKey {
  const code = errorCode(failure);
  const refusal = refusalMessage(code);
  return FAILURES.get(code) ?? (refusal === "error::unexpected" ? errorMessage(failure) : refusal);
}
