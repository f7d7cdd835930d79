import type { StatusLook } from "@/ui/console/status-badges";
import type { SaleDay } from "../api/models";

export function dayLook(day: SaleDay, nowMs: number): StatusLook {
  const { lotsCount, draftsCount, openCount, endDate, firstEndDate } = day;
  if (openCount > 0) {
    return Date.parse(firstEndDate) <= nowMs
      ? { label: "dayList::closing", tone: "warning" }
      : { label: "dayList::online", tone: "good" };
  }
  const isOver = lotsCount > 0 && (draftsCount === 0 || Date.parse(endDate) <= nowMs);
  return isOver ? { label: "dayList::over", tone: "neutral" } : { label: "dayList::preparing", tone: "info" };
}

/** A day of drafts has nothing to show to buyers. */
export const hasPublicPage = ({ lotsCount, draftsCount }: SaleDay) => lotsCount > draftsCount;
