import type { MySale, Purchase } from "@/lib/api/models";

const RECENT_MS = 30 * 86_400_000;
const MOST_RECENT = 10;

export const idOf = (row: MySale): number => row.saleState.productId;
export const isOver = (row: MySale): boolean => row.saleState.status === "Finished";
export const purchaseOf = (row: MySale, purchases: Purchase[] | undefined): Purchase | undefined =>
  purchases?.find(({ productId }) => productId === idOf(row));

const endMs = (row: MySale) => Date.parse(row.saleState.endDate);
const soonestFirst = (a: MySale, b: MySale) => endMs(a) - endMs(b) || idOf(a) - idOf(b);

/** Each lot once, soonest end first. */
export function mergeRows(bids: MySale[], favorites: MySale[]): MySale[] {
  return [...new Map([...favorites, ...bids].map((row) => [idOf(row), row])).values()].sort(soonestFirst);
}

/**
 * Keeps the rows that were on screen in their order, and slots new ones in by end date.
 * Late bids keep moving end dates, and rows must not trade places under a bidder's finger.
 */
export function keepOrder<Row extends MySale>(shownIds: number[], rows: Row[]): Row[] {
  const byId = new Map(rows.map((row) => [idOf(row), row]));
  const ordered = shownIds.flatMap((id) => byId.get(id) ?? []);
  const shown = new Set(shownIds);
  for (const row of rows.filter((candidate) => !shown.has(idOf(candidate)))) {
    ordered.splice(ordered.findLastIndex((other) => soonestFirst(other, row) < 0) + 1, 0, row);
  }
  return ordered;
}

/**
 * One page of the desk. The rows that ended in view come on top of its size, up to as many again,
 * so that the sales that end next are always on the first page.
 */
export function pageOf(rows: MySale[], running: Set<number>, page: number, size: number): MySale[] {
  let before = 0;
  const onPage = rows.filter((row) => {
    const rowPage = Math.floor(Math.min(before, Math.max(0, running.size - 1)) / size) + 1;
    if (running.has(idOf(row))) before++;
    return rowPage === page;
  });
  const overflow = new Set(onPage.filter((row) => !running.has(idOf(row))).slice(0, -size));
  return onPage.filter((row) => !overflow.has(row));
}

/** The last sales to have ended, newest first, less those that are still on the desk. */
export function recentlyEnded(all: MySale[], desk: MySale[], nowMs: number): MySale[] {
  const onDesk = new Set(desk.map(idOf));
  return all
    .filter((row) => isOver(row) && !onDesk.has(idOf(row)) && nowMs - endMs(row) < RECENT_MS)
    .sort((a, b) => soonestFirst(b, a))
    .slice(0, MOST_RECENT);
}
