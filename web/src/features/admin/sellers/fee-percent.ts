/** Reads a typed rate from 0 to 100. Null for an empty field, which means the marketplace's own; undefined if unreadable. */
export function parseFeePercent(text: string): number | null | undefined {
  if (!text.trim()) return null;
  const digits = /^(\d{1,3}(?:[.,]\d{1,2})?)\s*%?$/.exec(text.trim())?.[1];
  const percent = Number(digits?.replace(",", "."));
  return percent <= 100 ? percent : undefined;
}
