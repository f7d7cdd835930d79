import { expect, test } from "vitest";
import { parseFeePercent } from "./fee-percent";

test.each([
  [" ", null],
  ["0", 0],
  ["7,5 %", 7.5],
  ["100", 100],
  ["100.01", undefined],
  ["-1", undefined],
  ["1e1", undefined],
])("%j is read as %s", (text, percent) => {
  expect(parseFeePercent(text)).toBe(percent);
});
