import { useMemo } from "react";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { useFormats } from "@/lib/i18n/use-formats";

/** Visits are typed in the marketplace's zone, so they are shown in it too. */
export function useSlotFormat(): (slot: { startDate: string; endDate: string }) => string {
  const { culture } = useFormats();
  const { timeZone } = useSellerOverview();
  const format = useMemo(
    () =>
      new Intl.DateTimeFormat(culture, {
        timeZone,
        weekday: "short",
        day: "numeric",
        month: "short",
        hour: "2-digit",
        minute: "2-digit",
      }),
    [culture, timeZone],
  );
  return ({ startDate, endDate }) => format.formatRange(new Date(startDate), new Date(endDate));
}
