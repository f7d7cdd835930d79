import type { Bidder, SaleState } from "@/lib/api/models";

export type Standing =
  "none" | "leading" | "leadingUnderReserve" | "outbid" | "won" | "lost" | "topUnderReserve";

export function standingOf(sale: SaleState, bidder: Bidder | undefined): Standing {
  // A bidder whose bids were cancelled keeps his alias, but has no maximum.
  if (!bidder || bidder.maximum === null || sale.outcome === "withdrawn") return "none";
  const leads = bidder.bidderAlias === sale.leaderAlias;
  if (sale.status === "Finished") {
    if (!leads) return "lost";
    return sale.outcome === "won" ? "won" : "topUnderReserve";
  }
  if (!leads) return "outbid";
  return sale.reserveMet === false ? "leadingUnderReserve" : "leading";
}

export const isLeading = (standing: Standing): boolean =>
  standing === "leading" || standing === "leadingUnderReserve";

/** All toasts about where the bidder stands in one sale share a topic, so only the latest shows. */
export const standingTopic = (productId: number): string => `standing:${productId}`;
