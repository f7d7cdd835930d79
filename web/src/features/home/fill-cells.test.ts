import { expect, test } from "vitest";
import { fillCells } from "./fill-cells";

test.each([
  ["11111", "1111"],
  ["221", "22"],
  ["2121", "211"],
  ["2", "2"],
])("of lots %s cells wide, four cells take %s", (widths, taken) => {
  const lots = [...widths].map((width) => ({ width, productIsFlagship: width === "2" }));
  expect(fillCells(lots, 4).map(({ width }) => width)).toEqual([...taken]);
});
