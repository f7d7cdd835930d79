import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { useFormats } from "@/lib/i18n/use-formats";
import type { DayContext } from "./day-values";

export const useDayContext = (): DayContext => ({
  culture: useFormats().culture,
  timeZone: useSellerOverview().timeZone,
});
