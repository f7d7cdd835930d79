import type { Product, SaleState } from "@/lib/api/models";
import { LARGEST_AMOUNT_EUROS, toCents, toEuros } from "@/lib/money/cents";

type Ladder = Product["bidSteps"];

const QUICK_AMOUNTS = 3;
const SUSPICIOUS_FACTOR = 10;

/** The leader may set his maximum as low as the price; anyone else must beat it by a step. */
export function leastAmount(sale: SaleState, leading: boolean): number {
  return leading ? sale.currentPrice : sale.minBidPrice;
}

function stepUp(euros: number, ladder: Ladder, sale: SaleState): number {
  const step = ladder.findLast(({ from }) => from <= euros)?.step ?? sale.bidStep;
  return toEuros(toCents(euros) + toCents(step));
}

/** The next amounts up the ladder: from the least that is accepted or, for the leader, above his maximum. */
export function quickAmounts(sale: SaleState, ladder: Ladder, leadingMaximum: number | null): number[] {
  let amount =
    leadingMaximum === null
      ? sale.minBidPrice
      : stepUp(Math.max(leadingMaximum, sale.currentPrice), ladder, sale);
  const amounts: number[] = [];
  while (amounts.length < QUICK_AMOUNTS && amount <= LARGEST_AMOUNT_EUROS) {
    amounts.push(amount);
    amount = stepUp(amount, ladder, sale);
  }
  return amounts;
}

/** So far above the price that it may be a slip of the finger. */
export function looksMistyped(amount: number, sale: SaleState): boolean {
  return toCents(amount) >= SUSPICIOUS_FACTOR * toCents(sale.currentPrice);
}
