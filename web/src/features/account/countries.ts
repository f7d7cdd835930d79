const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
/** Browsers name these too: groups of countries, parts of one, and codes for testing. */
const NOT_COUNTRIES = "AC CP CQ DG EA EU EZ IC QO TA UN XA XB ZZ".split(" ");

/** The ISO 3166 countries in alphabetical order. The browser knows their names in every language. */
export function countries(culture: string): { code: string; name: string }[] {
  const names = new Intl.DisplayNames(culture, { type: "region", fallback: "none" });
  const isCurrent = (code: string) => new Intl.Locale(`und-${code}`).region === code;
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((code) => !NOT_COUNTRIES.includes(code) && isCurrent(code))
    .map((code) => ({ code, name: names.of(code) ?? "" }))
    .filter(({ name }) => name)
    .sort((a, b) => a.name.localeCompare(b.name, culture));
}

const WITHOUT_POSTCODE =
  `AE AG AO AW BF BI BJ BO BQ BS BW BZ CD CF CG CI CK CM CW DJ DM ER FJ GA GD GH GM GQ GY HK IE
  JM KI KM KP LY ML MO MR NR QA RW SB SC SL SR SS ST SX SY TD TG TK TL TO TV UG VU YE ZW`.split(/\s+/);

/** The server has the same list. */
export const requiresPostcode = (country: string): boolean => !WITHOUT_POSTCODE.includes(country);
