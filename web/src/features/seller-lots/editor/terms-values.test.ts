import { expect, test } from "vitest";
import { newPair } from "./pairs";
import { checkTerms, type TermsValues, termsBody, termsValues } from "./terms-values";

const CONTEXT = { culture: "fr-FR", timeZone: "Europe/Paris", slidingSeconds: 120 };
const NOW = Date.parse("2027-01-01T00:00Z");
const GOOD = { ...termsValues(undefined, CONTEXT), startPrice: "1 250,50", endDate: "2027-02-01T18:00" };

test("dates go without an offset, and what is left empty takes its default", () => {
  expect(checkTerms(GOOD, CONTEXT, NOW)).toEqual({});
  expect(termsBody(GOOD, CONTEXT)).toMatchObject({
    startPrice: 1250.5,
    startDate: null,
    endDate: "2027-02-01T18:00",
    bidSteps: undefined,
  });
});

test.each<[Partial<TermsValues>, string]>([
  [{ startPrice: "1,250" }, "startPrice"],
  [{ reservePrice: "1000" }, "reservePrice"],
  [{ endDate: "2026-12-31T18:00" }, "endDate"],
  [{ startDate: "2027-02-01T18:00" }, "endDate"],
  [{ stepMode: "single" }, "bidStep"],
  [{ stepMode: "ladder", bidSteps: [newPair("100", "10")] }, "bidSteps"],
  [{ stepMode: "ladder", bidSteps: [newPair("0", "10"), newPair("0", "20")] }, "bidSteps"],
  [{ slidingSeconds: "" }, "slidingSeconds"],
])("%j is refused", (change, field) => {
  expect(Object.keys(checkTerms({ ...GOOD, ...change }, CONTEXT, NOW))).toEqual([field]);
});
