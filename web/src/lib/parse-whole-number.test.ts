import { expect, test } from "vitest";
import { createFormats } from "./i18n/formats";
import { LANGUAGES } from "./i18n/languages";
import { parseWholeNumber } from "./parse-whole-number";

test.each([
  ["de-DE", "10.000", 10_000],
  ["de-DE", "10.000,- €", 10_000],
  ["de-DE", "1.250.000,00", 1_250_000],
  ["de-DE", "10'000", 10_000],
  ["fr-FR", "10.000", 10_000],
  ["fr-FR", "\u202a84\u202f000 km\u202c", 84_000],
  ["fr-FR", "120 m²", 120],
  ["en-GB", "10,000", 10_000],
  ["en-GB", "0", 0],
  ["en-GB", "10.000", null],
  ["de-DE", "10,000", null],
  ["de-DE", "10.5", null],
  ["de-DE", "1.000.00", null],
  ["fr-FR", "12,5", null],
  ["fr-FR", "10 00", null],
  ["fr-FR", "-5", null],
  ["fr-FR", "1e3", null],
  ["fr-FR", "", null],
  ["fr-FR", "9".repeat(20), null],
])("in %s, %j is %s", (culture, text, number) => {
  expect(parseWholeNumber(text, culture)).toBe(number);
});

test.each(LANGUAGES)("$name reads back what the site writes", ({ culture }) => {
  const { number, money } = createFormats(culture);
  for (const value of [999, 1000, 12_500, 1_234_567]) {
    expect([number(value), money(value)].map((text) => parseWholeNumber(text, culture))).toEqual([
      value,
      value,
    ]);
  }
});
