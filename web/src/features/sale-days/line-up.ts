import type { DayLot } from "@/lib/api/models";

export const idOf = (lot: DayLot): number => lot.card.productId;

/**
 * Keeps the lots that are on screen in their order, since late bids keep moving end dates and rows must not trade
 * places under a finger. A new lot goes after all those listed before it. One that is no longer listed goes,
 * unless it `stays`.
 */
export function lineUp(shown: DayLot[], listed: DayLot[], stays: (lot: DayLot) => boolean): DayLot[] {
  const byId = new Map(listed.map((lot) => [idOf(lot), lot]));
  const line = shown.flatMap((lot) => byId.get(idOf(lot)) ?? (stays(lot) ? lot : []));
  for (const [rank, lot] of listed.entries()) {
    if (line.includes(lot)) continue;
    const earlier = listed.slice(0, rank);
    const lastEarlier = line.findLastIndex((other) => earlier.includes(other));
    const next = line.findIndex((other, index) => index > lastEarlier && byId.has(idOf(other)));
    line.splice(next < 0 ? line.length : next, 0, lot);
  }
  return line;
}
