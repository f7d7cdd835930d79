import { useMemo } from "react";
import { useFormats } from "@/lib/i18n/use-formats";
import type { VisitSlot } from "./api/visits";

const UNBROKEN_DASH = "\u00a0–\u2060\u00a0";

interface Span {
  startDate: string;
  endDate: string;
}

/** Where a sale day's viewing takes place. It is empty for a lot's own slot. */
export const placeOf = ({ viewing }: Pick<VisitSlot, "viewing">): string =>
  [viewing?.address, viewing?.town].filter(Boolean).join(", ");

/** A slot's day and hours, in the viewer's time zone. */
export function useSlotWords() {
  const { culture, zone } = useFormats();
  return useMemo(() => {
    const days = new Intl.DateTimeFormat(culture, { dateStyle: "full" });
    const times = new Intl.DateTimeFormat(culture, { timeStyle: "short" });
    const day = ({ startDate }: Span) => {
      const text = days.format(new Date(startDate));
      return text.charAt(0).toLocaleUpperCase(culture) + text.slice(1);
    };
    const hours = ({ startDate, endDate }: Span) =>
      `${times.format(new Date(startDate))}${UNBROKEN_DASH}${times.format(new Date(endDate))}`;
    const zoneOf = ({ startDate }: Span) => zone(startDate) && ` (${zone(startDate)})`;
    return { day, hours, whole: (span: Span) => `${day(span)}, ${hours(span)}${zoneOf(span)}` };
  }, [culture, zone]);
}
