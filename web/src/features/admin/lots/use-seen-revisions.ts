import { useEffect, useRef } from "react";
import type { BoardRow } from "../models";

/**
 * Gives each lot the revision that it had when this page first listed it. The list refreshes by itself, so its
 * newest revision may hold text that the administrator has not read.
 */
export function useSeenRevisions(rows: BoardRow[] | undefined) {
  const seen = useRef(new Map<number, number>());

  useEffect(() => {
    for (const { card, progress } of rows ?? []) {
      if (!seen.current.has(card.productId)) seen.current.set(card.productId, progress.revision);
    }
  }, [rows]);

  return {
    of: ({ card: { productId }, progress }: BoardRow) => ({
      productId,
      revision: seen.current.get(productId) ?? progress.revision,
    }),
    /** A lot that was decided may come back to the queue with a new revision. */
    forget(productIds: number[]) {
      for (const productId of productIds) seen.current.delete(productId);
    },
  };
}
