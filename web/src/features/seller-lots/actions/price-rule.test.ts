import { expect, test } from "vitest";
import { BLANK_PRICES, priceRuleOf, repricingOf } from "./price-rule";

test.each([
  ["lowerPercent", "12,5 %", { percent: -12.5, roundTo: 50 }],
  ["lowerPercent", "100", null],
  ["lowerPercent", "-10", null],
  ["raisePercent", "100", { percent: 100, roundTo: 50 }],
  ["raisePercent", "1001", null],
  ["subtract", "1 200 €", { subtract: 1200, roundTo: 50 }],
  ["subtract", "10 %", null],
  ["add", "0,50", { add: 0.5, roundTo: 50 }],
  ["set", "999", { set: 999 }],
  ["set", " ", undefined],
])("%s by %j gives %j", (mode, amount, rule) => {
  expect(priceRuleOf({ ...BLANK_PRICES, mode, amount, roundTo: "50" }, "fr-FR")).toEqual(rule);
});

test("a reserve follows the starting price, unless that is set outright", () => {
  const reserveOf = (mode: string) => repricingOf({ ...BLANK_PRICES, mode, amount: "10" }, "fr-FR").reserve;
  expect([reserveOf("lowerPercent"), reserveOf("set")]).toEqual(["follow", "keep"]);
});
