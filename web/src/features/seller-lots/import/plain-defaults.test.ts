import { expect, test } from "vitest";
import { plainDefaults } from "./plain-defaults";

test("only numbers are rewritten, and what is no whole number is left to the server", () => {
  const fields = [
    { name: "startPrice", kind: "amount" },
    { name: "bidStep", kind: "amount" },
    { name: "model", kind: "text" },
  ] as const;
  const typed = { startPrice: "10.000", bidStep: "12,50", model: "1.600" };
  expect(plainDefaults(typed, [...fields], "de-DE")).toEqual({ ...typed, startPrice: "10000" });
});
