import { expect, test } from "vitest";
import type { AwardStatus, Purchase } from "@/lib/api/models";
import { byBasket, type Lots, payableTogether, stagesOf } from "./groups";

const lot = (productId: number, basketId: number, status: AwardStatus, others: Partial<Purchase> = {}) =>
  ({
    productId,
    basketId,
    status,
    sellerId: 1,
    date: "2030-01-01",
    deadline: null,
    amountDue: status === "awaiting_payment" ? 100.1 : 0,
    amountPaid: 0,
    cardInDoubt: null,
    collection: null,
    ...others,
  }) as Purchase;

const ids = (groups: Lots[]) => groups.map((lots) => lots.map(({ productId }) => productId));

test("a basket takes one row, at the rank of its most urgent lot", () => {
  const purchases = [lot(1, 1, "collected"), lot(2, 2, "paid"), lot(3, 1, "awaiting_payment")];
  expect(ids(byBasket(purchases))).toEqual([[3, 1], [2]]);
});

test("an offer to answer stands apart, and so do the offers of a basket that has no page", () => {
  const purchases = [
    lot(1, 1, "offered"),
    lot(2, 1, "paid"),
    lot(3, 1, "awaiting_seller"),
    lot(4, 2, "awaiting_seller"),
    lot(5, 2, "refused"),
  ];
  expect(ids(byBasket(purchases))).toEqual([[1], [2, 3], [4], [5]]);
});

test("only several baskets of one seller are paid together, without a lot whose card is in doubt", () => {
  const purchases = [
    lot(1, 1, "awaiting_payment"),
    lot(2, 2, "awaiting_payment"),
    lot(3, 3, "awaiting_payment", { cardInDoubt: "pending" }),
    lot(4, 4, "awaiting_payment", { sellerId: 2 }),
    lot(5, 4, "awaiting_payment", { sellerId: 2 }),
  ];
  expect(ids(payableTogether(purchases))).toEqual([[1, 2]]);
});

test("a stage adds up its lots to the cent, and has their earliest deadline", () => {
  const stages = stagesOf([
    lot(1, 1, "collected"),
    lot(2, 1, "preparing"),
    lot(3, 1, "awaiting_payment", { deadline: "2030-01-09" }),
    lot(4, 1, "awaiting_payment", { deadline: "2030-01-08" }),
    lot(5, 1, "awaiting_payment", { deadline: "2030-01-09" }),
    lot(6, 1, "awaiting_payment", { deadline: "2030-01-09", cardInDoubt: "pending" }),
  ]);
  expect(stages.map(({ count, asOne }) => [count, asOne.amountDue, asOne.deadline])).toEqual([
    [3, 300.3, "2030-01-08"],
    [1, 100.1, "2030-01-09"],
    [1, 0, null],
  ]);
});
