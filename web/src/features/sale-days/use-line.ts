import { useState } from "react";
import type { DayLot } from "@/lib/api/models";
import { idOf, lineUp } from "./line-up";

/**
 * The rows of a list of lots, of which one at a time is open for a bid.
 * That one keeps its place when it leaves the list, so that its bidder learns what became of his bid.
 */
export function useLine(listed: DayLot[], lingers?: (lot: DayLot) => boolean) {
  const [shown, setShown] = useState(listed);
  const [openId, setOpenId] = useState<number | null>(null);
  const lots = lineUp(shown, listed, (lot) => idOf(lot) === openId || lingers?.(lot) === true);
  if (lots.length !== shown.length || lots.some((lot, index) => lot !== shown[index])) setShown(lots);
  return { lots, openId, setOpenId };
}
