import { useMemo } from "react";
import { useMySales } from "@/features/my-sales/api/use-my-sales";
import type { Bidder } from "@/lib/api/models";
import { useLoginId } from "@/lib/session/use-login-id";

/** The reader's part in each sale where he has bid, by lot: two requests, however many lots are on screen. */
export function useStandings(): Map<number, Bidder> {
  const options = { enabled: useLoginId() !== null };
  const all = useMySales("all", options).data;
  // Only this list follows his bids, so it has the last word.
  const ongoing = useMySales("ongoing", options).data;
  return useMemo(
    () => new Map([...(all ?? []), ...(ongoing ?? [])].map((row) => [row.saleState.productId, row.standing])),
    [all, ongoing],
  );
}
