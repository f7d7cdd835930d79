import { expect, test } from "vitest";
import type { Proposal } from "../api/transfers";
import { destinationOf, doubtsAbout, gapOf } from "./matching";

test.each([
  [1120.1, 1120.3, "short", 0.2],
  [1200, 1120.3, "over", 79.7],
  [0.1 + 0.2, 0.3, "exact", 0],
  [50, 0, "nothingDue", 50],
])("%d against %d is %s by %d", (amount, due, kind, by) => {
  expect(gapOf(amount, due)).toEqual({ kind, by });
});

test("what is expected of several baskets is a whole number of cents, as the server requires", () => {
  const baskets = [0.1, 0.2].map((amountDue, id) => ({ id, amountDue }));
  expect(destinationOf(baskets)).toEqual({ basketIds: [0, 1], expectedDue: 0.3 });
});

test.each<[number, Partial<Proposal>, string[]]>([
  [100, { isSure: true }, []],
  [90, {}, ["short"]],
  [110, { grounds: ["name"] }, ["over", "nameOnly"]],
  [100, { grounds: ["name", "amount"] }, ["noReference"]],
  [100, { grounds: ["amount"] }, ["amountOnly"]],
  [100, { amountDue: 0, mayBeDuplicate: true }, ["duplicate", "nothingDue"]],
  [100, { grounds: ["invoice_number", "amount"] }, ["ambiguous"]],
])("%d with %o is doubted for %o", (amount, changes, doubts) => {
  const usual = { amountDue: 100, isSure: false, mayBeDuplicate: false };
  expect(doubtsAbout(amount, { ...usual, grounds: ["reference"], ...changes })).toEqual(
    doubts.map((doubt) => `deskMatch::${doubt}`),
  );
});
