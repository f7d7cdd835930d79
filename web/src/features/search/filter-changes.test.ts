import { expect, test } from "vitest";
import { BRAND, MODEL, toggleValue, withRange } from "./filter-changes";
import { ALL_SALES } from "./parameters";

const stringFilters = [
  { id: BRAND, values: ["RENAULT"] },
  { id: MODEL, values: ["MASTER"] },
];

test("the models stay when a brand is added, and go when one is removed", () => {
  const search = { ...ALL_SALES, stringFilters };
  expect(toggleValue(search, BRAND, "IVECO").stringFilters).toEqual([
    { id: MODEL, values: ["MASTER"] },
    { id: BRAND, values: ["RENAULT", "IVECO"] },
  ]);
  expect(toggleValue(search, BRAND, "RENAULT").stringFilters).toEqual([]);
});

test("zero is the end of a range, and a range without ends is dropped", () => {
  expect(withRange([{ id: 354, min: 5 }], 354, { max: 0 })).toEqual([{ id: 354, max: 0 }]);
  expect(withRange([{ id: 354, min: 5 }], 354, { min: null, max: null })).toEqual([]);
});
