import { withoutInvisibleMarks } from "./invisible-marks";

const NUMBER =
  /^(?:€ ?)?(?<whole>\d+|[1-9]\d{0,2}(?<group>[ .,'’])\d{3}(?:\k<group>\d{3})*)(?:(?<mark>[.,])(?:00?|[-–]))? ?(?:€|km|m2|h|s)?$/i;

/**
 * Reads a typed count, distance or round price, with or without its unit, or gives null.
 *
 * Thousands may be set apart by anything but the language's decimal mark, so "10.000" is ten thousand in
 * German and nothing in English, where it might mean ten.
 */
export function parseWholeNumber(text: string, culture: string): number | null {
  // NFKC turns every kind of space into a plain one, and "m²" into "m2".
  const bare = withoutInvisibleMarks(text).normalize("NFKC").trim();
  const { whole, group, mark } = NUMBER.exec(bare)?.groups ?? {};
  const decimalMark = (0.5).toLocaleString(culture)[1];
  if (!whole || (group && (group === decimalMark || group === mark))) return null;
  const number = Number(whole.replace(/\D/g, ""));
  return Number.isSafeInteger(number) ? number : null;
}
