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
