export interface Days {
  from: string;
  to: string;
}

const isoDay = (year: number, month: number, day: number) =>
  new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10);

/** Whether the server takes this as a day. A year that is still being typed, such as 0020, is none. */
export function isDay(text: string): boolean {
  const [year = 0, month = 0, day = 0] = text.split("-").map(Number);
  return /^\d{4}-\d\d-\d\d$/.test(text) && year >= 1970 && isoDay(year, month - 1, day) === text;
}

/** The periods that an accountant closes, as they stand at that instant in that zone. */
export function usualPeriods(nowMs: number, timeZone: string | undefined) {
  const today = new Intl.DateTimeFormat("sv-SE", { timeZone }).format(nowMs);
  const [year, month] = [Number(today.slice(0, 4)), Number(today.slice(5, 7)) - 1];
  const months = (first: number, count: number): Days => ({
    from: isoDay(year, first, 1),
    to: isoDay(year, first + count, 0),
  });
  return {
    all: { from: "", to: "" },
    thisMonth: months(month, 1),
    lastMonth: months(month - 1, 1),
    lastQuarter: months(month - (month % 3) - 3, 3),
    thisYear: months(0, 12),
    lastYear: months(-12, 12),
  };
}
