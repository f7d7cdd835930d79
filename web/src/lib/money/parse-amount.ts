import { withoutInvisibleMarks } from "../invisible-marks";
import { LARGEST_AMOUNT_EUROS, toEuros } from "./cents";

const AMOUNT =
  /^(?<whole>\d+|[1-9]\d{0,2}(?<group>[ .,])\d{3}(?:\k<group>\d{3})*)(?:(?<mark>[.,])(?<cents>\d{1,2}))?$/;

function groupSeparator(locale: string): string | undefined {
  const parts = new Intl.NumberFormat(locale).formatToParts(1_000_000);
  return parts.find((part) => part.type === "group")?.value;
}

/**
 * Reads a typed amount in euros, or gives null.
 *
 * A point or comma before one or two digits is a decimal mark in any language. Before three digits it is
 * only accepted as the language's own thousands separator, so "1,000" is a thousand or nothing, never 1.
 */
export function parseAmount(text: string, locale: string): number | null {
  const bare = withoutInvisibleMarks(text)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^€ ?| ?(€|eur|euros?)$/i, "")
    // German writes a round price as "500,-".
    .replace(/,[-–]$/, "");
  const { whole, group, mark, cents = "" } = AMOUNT.exec(bare)?.groups ?? {};
  if (!whole) return null;
  if (group && group !== " " && (group !== groupSeparator(locale) || group === mark)) return null;

  const euros = toEuros(Number(whole.replace(/\D/g, "") + cents.padEnd(2, "0")));
  return euros > 0 && euros <= LARGEST_AMOUNT_EUROS ? euros : null;
}
