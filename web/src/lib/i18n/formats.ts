export interface Formats {
  culture: string;
  /** Whole euros show no decimals. */
  money(euros: number): string;
  number(value: number): string;
  percent(value: number): string;
  /** In kilobytes or megabytes. */
  fileSize(bytes: number): string;
  day(date: string): string;
  /** A date with no time, such as 2018-03-01, which is the same day in every zone. */
  calendarDay(date: string): string;
  /** In the viewer's time zone, with its name where it is not the usual one. */
  dateTime(date: string): string;
  shortDateTime(date: string): string;
  /** In figures, for a table. */
  numericDateTime(date: string): string;
  /** With the year, for a receipt or a legal deadline. */
  fullDateTime(date: string): string;
  time(date: string): string;
  /** Compact, for rows and axes. */
  moment(date: string): string;
  /** The name of the viewer's zone at that date, or now. It is empty where the zone is the usual one. */
  zone(date?: string): string;
}

/**
 * Dates are shown in `timeZone`, which is named only while its clocks differ from those of `usualZone`.
 * Either is the browser's when it is left out.
 */
export function createFormats(culture: string, timeZone?: string, usualZone?: string): Formats {
  const numbers = (options: Intl.NumberFormatOptions) => new Intl.NumberFormat(culture, options).format;
  const dates = (options: Intl.DateTimeFormatOptions) => {
    const format = new Intl.DateTimeFormat(culture, {
      timeZone,
      hour: "2-digit",
      minute: "2-digit",
      ...options,
    });
    return (date: string) => format.format(new Date(date));
  };
  const wholeEuros = numbers({ style: "currency", currency: "EUR", maximumFractionDigits: 0 });
  const eurosAndCents = numbers({ style: "currency", currency: "EUR" });
  const plain = numbers({});
  const percent = numbers({ style: "percent", maximumFractionDigits: 2 });
  const kilobytes = numbers({ style: "unit", unit: "kilobyte", maximumFractionDigits: 0 });
  const megabytes = numbers({ style: "unit", unit: "megabyte", maximumFractionDigits: 1 });
  const zoned = new Intl.DateTimeFormat(culture, { timeZone, timeZoneName: "short" });
  const [clock, usualClock] = [dates({}), dates({ timeZone: usualZone })];
  const isUsual = (date: string) => clock(date) === usualClock(date);
  const zonedDates = (options: Intl.DateTimeFormatOptions) => {
    const [bare, named] = [dates(options), dates({ ...options, timeZoneName: "short" })];
    return (date: string) => (isUsual(date) ? bare : named)(date);
  };
  // At small sizes Inter's narrow space all but vanishes, and "12 500" reads as one run of digits.
  const widen = (text: string) => text.replaceAll("\u202f", "\u00a0");

  return {
    culture,
    money: (euros) => widen(Number.isInteger(euros) ? wholeEuros(euros) : eurosAndCents(euros)),
    number: (value) => widen(plain(value)),
    percent(value) {
      if (!Number.isFinite(value)) throw new TypeError("The given percentage is not a number");
      return percent(value / 100);
    },
    fileSize: (bytes) =>
      widen(bytes < 999_500 ? kilobytes(Math.max(1, bytes / 1e3)) : megabytes(bytes / 1e6)),
    day: dates({ day: "numeric", month: "long", year: "numeric", hour: undefined, minute: undefined }),
    calendarDay: dates({ dateStyle: "long", timeZone: "UTC", hour: undefined, minute: undefined }),
    dateTime: zonedDates({ weekday: "short", day: "numeric", month: "short" }),
    shortDateTime: zonedDates({ day: "numeric", month: "short" }),
    numericDateTime: zonedDates({ day: "2-digit", month: "2-digit", year: "2-digit" }),
    fullDateTime: zonedDates({ day: "numeric", month: "long", year: "numeric" }),
    time: zonedDates({ second: "2-digit" }),
    moment: dates({ day: "numeric", month: "short", second: "2-digit" }),
    zone(date = new Date().toISOString()) {
      if (isUsual(date)) return "";
      return zoned.formatToParts(new Date(date)).find(({ type }) => type === "timeZoneName")?.value ?? "";
    },
  };
}
