import type { BidKind, BidRequest } from "@/lib/api/models";

/** A bid as its author worded it. Nothing that the sale does afterwards changes it. */
export type Draft = Readonly<BidRequest>;

export function draftBid(kind: BidKind, amount: number): Draft {
  // randomUUID is missing from pages served over plain HTTP.
  const words = crypto.getRandomValues(new Uint32Array(4));
  return { kind, amount, requestId: Array.from(words, (word) => word.toString(36)).join("-") };
}
