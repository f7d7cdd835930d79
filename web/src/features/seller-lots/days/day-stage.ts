import type { StatusLook } from "@/ui/console/status-badges";
import type { SaleDay } from "../api/models";

export function dayLook({ lotsCount, openCount, endDate, firstEndDate }: SaleDay, nowMs: number): StatusLook {
  if (openCount > 0) {
    return Date.parse(firstEndDate) <= nowMs
      ? { label: "dayList::closing", tone: "warning" }
      : { label: "dayList::online", tone: "good" };
  }
  const isOver = lotsCount > 0 && Date.parse(endDate) <= nowMs;
  return isOver ? { label: "dayList::over", tone: "neutral" } : { label: "dayList::preparing", tone: "info" };
}

/** A day of drafts has nothing to show to buyers. */
export const hasPublicPage = ({ lotsCount, draftsCount }: SaleDay) => lotsCount > draftsCount;
