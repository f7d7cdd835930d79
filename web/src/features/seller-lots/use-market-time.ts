import { useMemo } from "react";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { createFormats } from "@/lib/i18n/formats";
import { useFormats } from "@/lib/i18n/use-formats";
import { useServerTime } from "@/live/use-server-time";

const MINUTE_MS = 60_000;

/** Dates in the zone in which they are typed. `fullDate` has the year, so that a wrong one is seen. */
export function useMarketFormats() {
  const { culture } = useFormats();
  const { timeZone } = useSellerOverview();
  return useMemo(() => {
    const full = new Intl.DateTimeFormat(culture, { timeZone, dateStyle: "medium", timeStyle: "short" });
    return { ...createFormats(culture, timeZone), fullDate: (date: string) => full.format(new Date(date)) };
  }, [culture, timeZone]);
}

/** The start of the server's current minute, or 0 until it is known. */
export const useMinuteMs = () => useServerTime((nowMs) => Math.floor((nowMs ?? 0) / MINUTE_MS) * MINUTE_MS);
