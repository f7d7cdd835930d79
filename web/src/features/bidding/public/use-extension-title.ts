import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { link } from "@/live/browser-link";

/** Words the new end of an extended sale, with its day unless that is today. */
export function useExtensionTitle(): (endDate: string) => string {
  const { t } = useTranslation();
  const formats = useFormats();
  return (endDate) =>
    formats.day(endDate) === formats.day(new Date(link.serverClock.now()).toISOString())
      ? t("sale::extendedUntil", { time: formats.time(endDate) })
      : t("sale::extendedUntilDay", { date: formats.dateTime(endDate) });
}
