import { refusalMessage } from "@/features/bidding/public/bid-messages";
import type { MessageKey } from "@/lib/i18n/options";
import type { Tone } from "@/ui/tones";
import type { PlanLot, PlanSummary } from "./api/plans";

// This file puts the statuses of a plan and of its lots into words.

export type LotGroup = "held" | "open" | "over";

export interface LotWords {
  group: LotGroup;
  tone: Tone;
  label: MessageKey;
  /** Takes the lot's `maximum`, the plan's `standing` bid on it, and its `cost`. */
  reason: MessageKey;
  /** What he can do about it, on the lot's page. */
  remedy?: MessageKey;
}

const words = (group: LotGroup, tone: Tone, label: MessageKey, reason: MessageKey, remedy?: MessageKey) => ({
  group,
  tone,
  label,
  reason,
  remedy,
});

const LOTS: Record<PlanLot["status"], LotWords> = {
  leading: words("held", "good", "myBids::leading", "planLot::leading"),
  leading_capped: words("held", "good", "myBids::leading", "planLot::leadingCapped"),
  awaiting_seller: words("held", "info", "awardStep::awaitingSeller", "planLot::awaitingSeller"),
  won: words("held", "good", "myBids::won", "planLot::won"),
  next: words("open", "info", "planLot::nextLabel", "planLot::next"),
  no_room: words("open", "neutral", "planLot::waitingLabel", "planLot::noRoom"),
  over_budget: words("open", "neutral", "planLot::overBudgetLabel", "planLot::overBudget"),
  over_maximum: words("open", "neutral", "planLot::overMaximumLabel", "planLot::overMaximum"),
  not_open: words("open", "neutral", "planLot::waitingLabel", "planLot::notOpen"),
  needs_deposit: words("open", "warning", "planLot::actionLabel", "planLot::needsDeposit", "deposit::leave"),
  needs_authorization: words(
    "open",
    "warning",
    "planLot::actionLabel",
    "planLot::needsAuthorization",
    "entry::ask",
  ),
  blocked: words("open", "warning", "planLot::passedLabel", "planLot::blocked"),
  bids_cancelled: words("open", "warning", "planLot::passedLabel", "planLot::bidsCancelled"),
  in_another_plan: words("open", "neutral", "planLot::passedLabel", "planLot::inAnotherPlan"),
  lost: words("over", "neutral", "myBids::lost", "planLot::lost"),
  ended: words("over", "neutral", "sale::finished", "planLot::ended"),
  withdrawn: words("over", "neutral", "planLot::passedLabel", "planLot::withdrawn"),
  refused_by_seller: words("over", "neutral", "awardStep::refused", "planLot::refusedBySeller"),
};

const OUTBID = words("open", "bad", "myBids::outbid", "planLot::outbid");
const STOPPED = words("open", "neutral", "planLot::passedLabel", "planLot::stopped");
const FILLED = words("open", "neutral", "planLot::passedLabel", "planLot::filled");

export const groupOf = ({ status }: Pick<PlanLot, "status">): LotGroup => LOTS[status].group;

export function lotWords(
  lot: Pick<PlanLot, "status" | "refusal"> & Partial<Pick<PlanLot, "standingMaximum">>,
  planStatus: PlanSummary["status"] = "running",
): LotWords {
  if (lot.status === "over_maximum" && lot.standingMaximum) return OUTBID;
  // A plan that no longer bids must not promise to, nor ask for a deposit.
  if (groupOf(lot) === "open" && planStatus === "stopped") return STOPPED;
  if (groupOf(lot) === "open" && planStatus === "filled") return FILLED;
  if (lot.status === "blocked" && lot.refusal)
    return { ...LOTS.blocked, reason: refusalMessage(lot.refusal) };
  return LOTS[lot.status];
}

/** Whether the lot cannot be added to a plan. */
export const isUnusable = (lot: Pick<PlanLot, "status">): boolean =>
  groupOf(lot) === "over" || lot.status === "blocked" || lot.status === "in_another_plan";

export const PLAN_WORDS: Record<PlanSummary["status"], { tone: Tone; label: MessageKey; text: MessageKey }> =
  {
    running: { tone: "info", label: "planStatus::running", text: "planStatus::runningText" },
    filled: { tone: "good", label: "planStatus::filled", text: "planStatus::filledText" },
    exhausted: { tone: "warning", label: "planStatus::exhausted", text: "planStatus::exhaustedText" },
    stopped: { tone: "neutral", label: "planStatus::stopped", text: "planStatus::stoppedText" },
    ended: { tone: "neutral", label: "planStatus::ended", text: "planStatus::endedText" },
  };
