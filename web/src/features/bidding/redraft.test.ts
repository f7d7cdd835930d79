import { expect, test } from "vitest";
import { saleState } from "#test/fakes/sale-state";
import { draftBid } from "./draft";
import { redraft } from "./redraft";

const SALE = saleState({ currentPrice: 1700, minBidPrice: 1800, bidStep: 100 });

test.each([
  { asked: 1600, maximum: null, kind: "fixed", amount: 1800 },
  { asked: 2500, maximum: null, kind: "fixed", amount: 2500 },
  { asked: 1600, maximum: 9000, kind: "auto", amount: 9100 },
  { asked: 9000, maximum: 9000, kind: "auto", amount: 9100 },
  { asked: 9500, maximum: 9000, kind: "auto", amount: 9500 },
])("$asked, with a leading maximum of $maximum, becomes $kind $amount", ({ asked, maximum, ...offered }) => {
  const former = draftBid("fixed", asked, null);
  const next = redraft(former, SALE, [], maximum);
  expect(next).toMatchObject({ ...offered, expectedMaximum: maximum ?? 0 });
  expect(next?.requestId).not.toBe(former.requestId);
});
