import { expect, test } from "vitest";
import { saleState } from "#test/fakes/sale-state";
import { priceLabel } from "./sale-labels";

test("a winning bid is no final price while the seller may refuse it", () => {
  const won = saleState({ status: "Finished", outcome: "won", bidsCount: 1 });
  expect(priceLabel({ ...won, isSold: true })).toBe("price::final");
  expect(priceLabel(won)).toBe("price::lastBid");
});
