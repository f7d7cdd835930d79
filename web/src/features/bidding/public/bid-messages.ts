import type { BidReply } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import type { CalloutTone } from "@/ui/callout";
import type { BidResult } from "../place-bid";

export interface BidMessage {
  tone: CalloutTone;
  /** Takes the bid's `amount`. */
  title: MessageKey;
  text?: MessageKey;
}

const PLAN_REFUSALS = new Map<string | null, MessageKey>([
  ["plan_full", "planNote::full"],
  ["over_budget", "planNote::overBudget"],
  ["under_plan_maximum", "planNote::underMaximum"],
]);

const REFUSALS = new Map<string | null, MessageKey>([
  ...PLAN_REFUSALS,
  ["not_logged_in", "refusal::notLoggedIn"],
  ["email_not_validated", "refusal::emailNotValidated"],
  ["blacklisted", "refusal::blacklisted"],
  ["professionals_only", "refusal::professionalsOnly"],
  ["verified_company_required", "order::verifiedOnly"],
  ["authorization_required", "refusal::authorizationRequired"],
  ["deposit_required", "refusal::depositRequired"],
  ["deposit_limit_reached", "dayDeposit::usedUpText"],
  ["own_sale", "refusal::ownSale"],
  ["administrator_cannot_bid", "refusal::administrator"],
  ["product_not_found", "product::notFoundTitle"],
  ["bid_too_low", "refusal::tooLow"],
  ["already_leading", "refusal::alreadyLeading"],
  ["stale_maximum", "refusal::staleMaximum"],
  ["sale_held", "sale::heldText"],
  ["sale_not_started", "refusal::notStarted"],
  ["sale_ended", "refusal::ended"],
  ["invalid_amount", "bid::unreadable"],
  ["rate_limited", "error::rateLimited"],
  ["unavailable", "refusal::unavailable"],
]);

/** These stay true whatever happens next. Who leads now is for the standing to say. */
const OUTCOMES: Record<BidReply["outcome"], BidMessage> = {
  leading: { tone: "neutral", title: "result::recorded" },
  outbid: { tone: "neutral", title: "result::recorded", text: "result::beatenAtOnce" },
  maximum_changed: { tone: "neutral", title: "result::maximumChanged" },
};

export const CHECKING: BidMessage = {
  tone: "warning",
  title: "result::checking",
  text: "result::checkingText",
};

/** Any other result needs the bidder's attention, an accepted bid that is beaten too. */
export const isSuccess = (result: BidResult): boolean =>
  result.type === "accepted" && result.reply.state.leaderAlias === result.reply.bidderAlias;

/** Bidding again would not help: the way on is to change the plan. */
export const isRefusedByPlan = (result: BidResult): boolean =>
  result.type === "refused" && PLAN_REFUSALS.has(result.code);

/** No amount would be taken, until he is outbid on another of the day's lots. */
export const isBeyondCover = (result: BidResult): boolean =>
  result.type === "refused" && result.code === "deposit_limit_reached";

export const refusalMessage = (code: string | null): MessageKey => REFUSALS.get(code) ?? "error::unexpected";

export function resultMessage(result: BidResult): BidMessage {
  switch (result.type) {
    case "accepted":
      return OUTCOMES[result.reply.outcome];
    case "refused":
      return { tone: "bad", title: "result::notPlaced", text: refusalMessage(result.code) };
    case "lost":
      return { tone: "bad", title: "result::notPlaced", text: "result::lost" };
    case "unknown":
      return { tone: "warning", title: "result::unknown", text: refusalMessage(result.code) };
  }
}
