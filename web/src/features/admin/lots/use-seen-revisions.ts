import { useEffect, useRef } from "react";
import type { BoardRow } from "../models";

type Revisions = Record<number, number>;

const revisionsOf = (rows: BoardRow[], seen: Revisions): Revisions =>
  Object.fromEntries(
    rows.map(({ card, progress }) => [card.productId, seen[card.productId] ?? progress.revision]),
  );

/**
 * Gives each lot in view the revision that it had when it came into view, and any other its own. The list refreshes
 * by itself, so its newest revision may hold text that the administrator has not read.
 */
export function useSeenRevisions(inView: BoardRow[] | undefined): (rows: BoardRow[]) => Revisions {
  const seen = useRef<Revisions>({});
  useEffect(() => {
    seen.current = revisionsOf(inView ?? [], seen.current);
  }, [inView]);
  return (rows) => revisionsOf(rows, seen.current);
}
