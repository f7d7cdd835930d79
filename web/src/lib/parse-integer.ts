/** Stricter than `parseInt`, which reads "12abc" as 12, and than `Number`, which reads "" as 0. */
export function parseInteger(text: string): number {
  return /^[-+]?(\d+|Infinity)$/.test(text) ? Number(text) : Number.NaN;
}
