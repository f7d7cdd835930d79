import { parseWholeNumber } from "@/lib/parse-whole-number";
import type { ImportField } from "../api/models";

/**
 * The common values, with their whole numbers in digits alone. The seller types them in the site's language,
 * but the server reads them as it reads the file, where "10.000" may be ten.
 */
export function plainDefaults(
  defaults: Record<string, string>,
  fields: Pick<ImportField, "name" | "kind">[],
  culture: string,
): Record<string, string> {
  const plain = Object.entries(defaults).map(([name, text]) => {
    const kind = fields.find((field) => field.name === name)?.kind;
    const number = kind === "amount" || kind === "number" ? parseWholeNumber(text, culture) : null;
    return [name, String(number ?? text)];
  });
  return Object.fromEntries(plain);
}
