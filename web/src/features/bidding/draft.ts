import type { BidKind, BidRequest } from "@/lib/api/models";
import { randomId } from "@/lib/random-id";

/** A bid as its author worded it. Nothing that the sale does afterwards changes it. */
export type Draft = Readonly<BidRequest>;

export function draftBid(kind: BidKind, amount: number): Draft {
  return { kind, amount, requestId: randomId() };
}
