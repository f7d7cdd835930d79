import { expect, test } from "vitest";
import { saleState } from "#test/fakes/sale-state";
import { looksMistyped, quickAmounts } from "./amounts";

const LADDER = [
  { from: 0, step: 25 },
  { from: 1000, step: 50 },
];
const sale = saleState({ currentPrice: 950, minBidPrice: 975 });

test("quick amounts climb the ladder from the least accepted", () => {
  expect(quickAmounts(sale, LADDER, null)).toEqual([975, 1000, 1050]);
});

test("the leader's quick amounts start above his maximum", () => {
  expect(quickAmounts(sale, LADDER, 2000)).toEqual([2050, 2100, 2150]);
});

test("steps in cents add up exactly", () => {
  expect(quickAmounts(saleState({ minBidPrice: 0.1 }), [{ from: 0, step: 0.1 }], null)).toEqual([
    0.1, 0.2, 0.3,
  ]);
});

test("ten times the price looks like a slip, and a cent less does not", () => {
  expect([looksMistyped(9500, sale), looksMistyped(9499.99, sale)]).toEqual([true, false]);
});
