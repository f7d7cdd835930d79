import { expect, test } from "vitest";
import { parseInteger } from "./parse-integer";

test("an integer is a sign and digits, or Infinity", () => {
  expect(["12", "+12", "-12", "Infinity"].map(parseInteger)).toEqual([12, 12, -12, Number.POSITIVE_INFINITY]);
});

test.each(["", " 1", "1.5", "1e3", "0x10", "12abc"])("%j is not one", (text) => {
  expect(parseInteger(text)).toBeNaN();
});
