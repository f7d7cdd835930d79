import type { SaleState } from "@/lib/api/models";
import { AWARD_STATUSES, STAGES, type StatusLook } from "@/ui/console/status-badges";
import type { LotOutcome } from "../api/lot-table";
import type { BoardRow } from "../api/models";

export const OUTCOMES: Record<LotOutcome, StatusLook> = {
  sold: { label: "outcome::sold", tone: "good" },
  undecided: { label: "lotTable::undecided", tone: "warning" },
  unsold: { label: "outcome::unsold", tone: "neutral" },
  withdrawn: { label: "lotBoard::withdrawn", tone: "neutral" },
  relisted: { label: "lotTable::relisted", tone: "neutral" },
};

/** The one thing to say of a lot. `sale` may be newer than its row. */
export function lookOf(row: BoardRow, sale: SaleState): StatusLook {
  const { outcome, awardStatus, afterSale, progress } = row;
  if (outcome === "unsold" && afterSale?.endDate) return { label: "lotTable::afterSale", tone: "info" };
  if (awardStatus && (outcome === "sold" || outcome === "undecided")) return AWARD_STATUSES[awardStatus];
  if (outcome) return OUTCOMES[outcome];
  if (sale.outcome) return STAGES.finished;
  if (sale.isHeld) return { label: "sale::held", tone: "warning" };
  if (progress.refusalReason)
    return {
      label: progress.stage === "draft" ? "lotTable::sentBack" : "lotTable::changeRefused",
      tone: "bad",
    };
  return STAGES[progress.stage];
}
