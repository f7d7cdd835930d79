import type { Purchase } from "@/lib/api/models";
import { dueFirst, isUnderWay } from "../public/award-steps";
import { isInBasket, isPayable, sumOf } from "./sums";

export type Lots = [Purchase, ...Purchase[]];

/** In the order of each group's first lot. */
export function groupLots(lots: Purchase[], keyOf: (lot: Purchase) => unknown): Lots[] {
  const groups = new Map<unknown, Lots>();
  for (const lot of lots) {
    const key = keyOf(lot);
    const group = groups.get(key);
    if (group) group.push(lot);
    else groups.set(key, [lot]);
  }
  return [...groups.values()];
}

/** The rows of the list of purchases, most urgent first. A lot with a deadline of its own has a row of its own. */
export function byBasket(purchases: Purchase[]): Lots[] {
  const withPage = new Set(purchases.filter(isInBasket).map((lot) => lot.basketId));
  const standsApart = ({ status, basketId }: Purchase) =>
    status === "offered" || status === "returning" || !withPage.has(basketId);
  return groupLots(dueFirst(purchases), (lot) => (standsApart(lot) ? lot : lot.basketId));
}

/** For each seller who is owed on several baskets, the lots that one payment could settle. */
export const payableTogether = (purchases: Purchase[]): Lots[] =>
  groupLots(dueFirst(purchases.filter(isPayable)), (lot) => lot.sellerId).filter((lots) =>
    lots.some((lot) => lot.basketId !== lots[0].basketId),
  );

export interface Stage {
  count: number;
  /** The most pressing of its lots, with the amounts of all. */
  asOne: Purchase;
}

/** What remains to be done or awaited in a basket, most urgent first. */
export function stagesOf(lots: Purchase[]): Stage[] {
  const stages = groupLots(
    dueFirst(lots.filter(isUnderWay)),
    (lot) => `${lot.status} ${lot.amountDue > 0 && !isPayable(lot)}`,
  );
  const collectionOrder = ({ collection }: Purchase) =>
    collection?.slot ? `1 ${collection.slot.start}` : `0 ${collection?.deadline}`;
  return stages.map((same) => ({
    count: same.length,
    asOne: {
      ...same.reduce((first, lot) => (collectionOrder(lot) < collectionOrder(first) ? lot : first)),
      amountDue: sumOf(same, (lot) => lot.amountDue),
      amountPaid: sumOf(same, (lot) => lot.amountPaid),
    },
  }));
}
