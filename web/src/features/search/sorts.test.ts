import { expect, test } from "vitest";
import { ALL_SALES } from "./parameters";
import { sortsOf } from "./sorts";

test.each([
  [{}, [], []],
  [{}, ["year"], [10, 11]],
  [{ near: "35238" }, ["year", "mileage"], [9, 10, 11, 12, 13]],
  [{ sortBy: 12 }, ["surface"], [12]],
])("a search with %j and the fields %j adds the sorts %j", (changes, keys, added) => {
  const sorts = sortsOf(
    { ...ALL_SALES, ...changes },
    keys.map((key) => ({ key })),
  );
  expect(sorts.filter(({ needs }) => needs).map(({ value }) => value)).toEqual(added);
});
