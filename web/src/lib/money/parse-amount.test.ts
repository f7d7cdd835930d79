import { describe, expect, test } from "vitest";
import { createFormats } from "../i18n/formats";
import { parseAmount } from "./parse-amount";

describe.each(["fr-FR", "en-GB", "de-DE", "pl-PL", "es-ES", "pt-PT", "it-IT"])("in %s", (culture) => {
  test.each([
    ["1000", 1000],
    ["1 000", 1000],
    ["1\u00a0000", 1000],
    ["1\u202f000", 1000],
    ["1\u2009000", 1000],
    [" 1 000,50 € ", 1000.5],
    ["1000.5", 1000.5],
    ["500,- €", 500],
    ["\u202a500\u202c", 500],
    ["€12", 12],
    ["12 euros", 12],
    ["0,07", 0.07],
    ["1 234 567,89", 1_234_567.89],
  ])("%j is %d", (text, euros) => {
    expect(parseAmount(text, culture)).toBe(euros);
  });

  test.each([
    ...["", " ", "€", "100abc", "1e3", "-5", "+5", "0", "0x10", "Infinity", "1 00", "10 0000"],
    ...["1,2,3", "12,", "1,2345", "0,001", "0.001", "1,000,50", "1.000.50", "1000000001"],
  ])("%j is refused", (text) => {
    expect(parseAmount(text, culture)).toBeNull();
  });

  test.each([0.5, 999, 1000, 12_500.05, 1_234_567])("%d is read back as the site writes it", (euros) => {
    expect(parseAmount(createFormats(culture).money(euros), culture)).toBe(euros);
  });
});

test.each([
  ["fr-FR", null, null],
  ["pl-PL", null, null],
  ["en-GB", 1000, null],
  ["de-DE", null, 1000],
  ["es-ES", null, 1000],
  ["it-IT", null, 1000],
  ["pt-PT", null, null],
])("in %s, 1,000 is %s and 1.000 is %s", (culture, comma, point) => {
  expect([parseAmount("1,000", culture), parseAmount("1.000", culture)]).toEqual([comma, point]);
});
