import { expect, test } from "vitest";
import { ALL_SALES } from "./parameters";
import { sortInUse, sortsOf } from "./sorts";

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

test("near a town, the default shows as the nearest first", () => {
  const search = { ...ALL_SALES, near: "35238" };
  expect([sortInUse(search), sortsOf(search, [])[0]?.label]).toEqual([9, "sorts::nearest"]);
});
