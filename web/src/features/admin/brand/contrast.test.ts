import { expect, test } from "vitest";
import { contrastOf, LEAST_CONTRAST, parseColour } from "./contrast";

test.each([
  [" 0B6B3C ", "#0b6b3c"],
  ["#0b6b3c", "#0b6b3c"],
  ["#fff", null],
  ["vert", null],
])("%j is read as %j", (text, colour) => {
  expect(parseColour(text)).toBe(colour);
});

test("the limit falls between two neighbouring greys", () => {
  expect(contrastOf("#717171")).toBeGreaterThanOrEqual(LEAST_CONTRAST);
  expect(contrastOf("#727272")).toBeLessThan(LEAST_CONTRAST);
  expect(contrastOf("#f8f6f1")).toBe(1);
});
