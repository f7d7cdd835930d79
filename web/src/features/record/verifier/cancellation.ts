import { must } from "./fault";
import type { LineOf } from "./record";
import type { Sale } from "./sale";
import { next } from "./terms";

export function applyCancellation(sale: Sale, { bidder, also, leader, price }: LineOf<"cancellation">): void {
  const cancelled = sale.contenders.get(bidder);
  must(cancelled, "cancellation");
  const others = [...sale.contenders]
    .map(([number, contender]) => ({ number, leads: Number(number === sale.leader), ...contender }))
    .filter(({ number }) => number !== bidder)
    .sort((a, b) => b.leads - a.leads || b.maximum - a.maximum || a.rank - b.rank);
  must(
    also.every((number, place) => number === others[place]?.number && number !== sale.leader),
    "cancellation",
  );
  const base = others
    .slice(0, also.length)
    .reduce((least, { base }) => Math.min(least, base), cancelled.base);
  const [first, second] = others.slice(also.length);
  must(leader === (first?.number ?? null), "cancellation");

  const { terms } = sale;
  const target = Math.max(base, second ? next(terms, second.maximum) : terms.openingPrice);
  if (!first) {
    must(price === terms.openingPrice, "cancellation");
  } else if (first.leads) {
    sale.settle(price, target, [sale.floor, Infinity], "cancellation");
    sale.reserve.isNotIn(sale.price, price);
  } else {
    sale.settle(price, target, [first.maximum, first.maximum], "cancellation");
  }

  for (const number of [bidder, ...also]) sale.remove(number);
  if (leader !== null) sale.noteOffer(leader, price);
  sale.leader = leader;
  sale.price = price;
}
