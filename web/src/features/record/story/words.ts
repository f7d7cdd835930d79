import type { TFunction } from "i18next";
import type { Formats } from "@/lib/i18n/formats";
import { toEuros } from "@/lib/money/cents";

export type Words = ReturnType<typeof createWords>;

/** The translations, and the formats for a record's cents and milliseconds. */
export function createWords(t: TFunction, formats: Formats) {
  const iso = (ms: number) => new Date(ms).toISOString();
  return {
    t,
    iso,
    money: (cents: number) => formats.money(toEuros(cents)),
    moment: (ms: number) => formats.moment(iso(ms)),
    /** To the second, which is what a late bid is about. */
    date: (ms: number) => t("story::date", { day: formats.day(iso(ms)), time: formats.time(iso(ms)) }),
    duration(ms: number) {
      const [unit, unitMs] = ms % 60_000 === 0 ? ["minute", 60_000] : ["second", 1000];
      return new Intl.NumberFormat(formats.culture, { style: "unit", unit, unitDisplay: "long" }).format(
        ms / unitMs,
      );
    },
    withReason: (text: string, reason: string | null) =>
      reason ? `${text} ${t("intervention::reason", { reason })}` : text,
  };
}
