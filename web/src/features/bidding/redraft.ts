import type { Product, SaleState } from "@/lib/api/models";
import { type Draft, draftBid } from "./draft";
import { quickAmounts } from "./public/amounts";

/** The bid to offer in place of one that did not go through. It never lowers the leader's maximum. */
export function redraft(
  { kind, amount }: Draft,
  sale: SaleState,
  ladder: Product["bidSteps"],
  leadingMaximum: number | null,
): Draft | null {
  if (leadingMaximum === null) return draftBid(kind, Math.max(amount, sale.minBidPrice), null);
  const raised = amount > leadingMaximum ? amount : quickAmounts(sale, ladder, leadingMaximum)[0];
  return raised === undefined ? null : draftBid("auto", raised, leadingMaximum);
}
