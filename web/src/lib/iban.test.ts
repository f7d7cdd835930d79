import { expect, test } from "vitest";
import { groupIban, isIban } from "./iban";

test("an IBAN is read in any case and grouping, and a slip is caught", () => {
  expect(isIban(groupIban("fr7600000000000000000000097"))).toBe(true);
  expect(isIban("FR7600000000000000000000079")).toBe(false);
  expect(isIban("FR76")).toBe(false);
});
