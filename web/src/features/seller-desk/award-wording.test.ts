import { expect, test } from "vitest";
import { decisionWords, termsOf } from "./award-wording";

test.each([
  ["public_auction", false, "deskSales::awardee", "deskDecision::awardText"],
  ["brokerage", false, "deskSales::buyer", "deskDecision::acceptText"],
  ["public_auction", true, "deskSales::buyer", "deskDecision::acceptPropertyText"],
] as const)("%s, property: %s", (legalMode, isProperty, party, text) => {
  expect(termsOf({ legalMode, isProperty, status: "cancelled" }).party).toBe(party);
  expect(termsOf({ legalMode, isProperty, status: "awaiting_seller" }).party).toBe("deskSales::bidder");
  expect(decisionWords("accept", { legalMode, isProperty }).text).toBe(text);
});
