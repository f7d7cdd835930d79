import { expect, test } from "vitest";
import { blankValues, type PlanValues, readValues, valuesOf, withTicks } from "./plan-values";

const FORM: PlanValues = {
  quantity: "2",
  maximum: "9 000",
  budget: "",
  lots: { 1: "", 2: "8500,50", 3: " " },
};
const TERMS = {
  quantity: 2,
  lots: [
    { productId: 1, maximum: 9000 },
    { productId: 2, maximum: 8500.5 },
    { productId: 3, maximum: 9000 },
  ],
};

test("a lot takes the common maximum unless it has its own, and a blank budget is none", () => {
  expect(readValues(FORM, "fr-FR").terms).toEqual(TERMS);
});

test("the common maximum may stay blank when every lot has its own", () => {
  expect(readValues({ ...FORM, maximum: "", lots: { 1: "10", 2: "20" } }, "fr-FR").terms).not.toBeNull();
});

test.each<[string, Partial<PlanValues>, object]>([
  ["one lot", { lots: { 1: "" } }, { selection: "planForm::selectionProblem" }],
  [
    "101 lots",
    { lots: blankValues(Array.from({ length: 101 }, (_, index) => index + 1)).lots },
    { selection: "planForm::selectionProblem" },
  ],
  ["a quantity of nought", { quantity: "0" }, { quantity: "planError::quantity" }],
  ["a quantity above the lots", { quantity: "4" }, { quantity: "planError::quantity" }],
  ["no maximum", { maximum: "" }, { maximum: "bid::unreadable" }],
  ["an unreadable budget, which must not pass for none", { budget: "30k" }, { budget: "bid::unreadable" }],
  ["an unreadable maximum on one lot", { lots: { 1: "", 2: "8,500" } }, { lots: { 2: "bid::unreadable" } }],
])("%s gives no terms", (_, changes, problems) => {
  expect(readValues({ ...FORM, ...changes }, "fr-FR")).toEqual({
    terms: null,
    problems: { lots: {}, ...problems },
  });
});

test.each(["fr-FR", "de-DE", "en-GB"])("a plan comes back unchanged from its form in %s", (culture) => {
  const terms = { ...TERMS, budget: 30_000.25 };
  expect(valuesOf(terms, culture).maximum).toBe("9000");
  expect(readValues(valuesOf(terms, culture), culture).terms).toEqual(terms);
});

test("a plan's form does not depend on the order in which its lots end", () => {
  const lots = TERMS.lots.slice(0, 2);
  expect(valuesOf({ quantity: 1, lots }, "fr-FR")).toEqual(
    valuesOf({ quantity: 1, lots: lots.toReversed() }, "fr-FR"),
  );
});

test("ticking all keeps the maximums that were typed", () => {
  expect(withTicks(FORM, [2, 4], true).lots).toEqual({ ...FORM.lots, 4: "" });
  expect(withTicks(FORM, [1, 3], false).lots).toEqual({ 2: "8500,50" });
});
