import { useEffect, useRef } from "react";
import type { Forecast } from "@/features/seller-lots/api/lot-actions";
import type { ChosenLots } from "@/features/seller-lots/public/chosen-lots";
import type { BoardRow } from "../models";

type Revisions = Record<number, number>;

const revisionsOf = (rows: BoardRow[], seen: Revisions): Revisions =>
  Object.fromEntries(
    rows.map(({ card, progress }) => [card.productId, seen[card.productId] ?? progress.revision]),
  );

/**
 * Remembers the revision that each lot had when it came into view. The list refreshes by itself, so its newest
 * revision may hold text that the administrator has not read.
 */
export function useSeenRevisions(inView: BoardRow[] | undefined) {
  const seen = useRef<Revisions>({});
  const given = useRef(new WeakMap<ChosenLots, Revisions>());
  useEffect(() => {
    seen.current = revisionsOf(inView ?? [], seen.current);
  }, [inView]);

  return {
    /** The same for every preview of one choice. */
    of(chosen: ChosenLots): Revisions {
      const revisions = given.current.get(chosen) ?? revisionsOf(chosen.rows ?? inView ?? [], seen.current);
      given.current.set(chosen, revisions);
      return revisions;
    },
    /** Once a preview has said that a lot has changed, it can be chosen again as it now is. */
    forgetRefused({ refusals }: Forecast) {
      for (const { lot } of refusals) delete seen.current[lot.productId];
    },
  };
}
