import { expect, test } from "vitest";
import { inRanges } from "./ranges";

test("numbers that follow each other make a range", () => {
  expect([inRanges([1, 4, 5, 6, 10, 11]), inRanges([])]).toEqual(["1, 4–6, 10–11", ""]);
});
