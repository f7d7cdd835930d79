const DAY_MS = 86_400_000;

/** An instant as the clocks of `timeZone` show it, in the form of a `datetime-local` input. */
export function toWallTime(date: string | number, timeZone: string): string {
  const format = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  return format.format(new Date(date)).replace(" ", "T");
}

/** Null for what is no date, and for a time that the change of clocks skips or repeats. */
export function fromWallTime(wall: string, timeZone: string): number | null {
  const asUtc = Date.parse(`${wall}Z`);
  if (!/^\d{4}-\d\d-\d\dT\d\d:\d\d$/.test(wall) || Number.isNaN(asUtc)) return null;
  const offsetAt = (ms: number) => Date.parse(`${toWallTime(ms, timeZone)}Z`) - ms;
  const offsets = new Set([offsetAt(asUtc - DAY_MS), offsetAt(asUtc + DAY_MS)]);
  const [only, other] = [...offsets]
    .map((offset) => asUtc - offset)
    .filter((ms) => !Number.isNaN(ms) && toWallTime(ms, timeZone) === wall);
  return only !== undefined && other === undefined ? only : null;
}
