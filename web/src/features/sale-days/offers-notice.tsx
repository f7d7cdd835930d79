import { useTranslation } from "react-i18next";
import type { SaleDayPage } from "@/lib/api/models";
import { Callout } from "@/ui/callout";
import { useSequels } from "./api/sequels";

/** Says how many of the day's unsold lots take offers, if any does. */
export function OffersNotice({ day }: { day: SaleDayPage }) {
  const { t } = useTranslation();
  const total = [...(useSequels(day)?.values() ?? [])].filter((sequel) => sequel === "offers").length;
  return total > 0 && <Callout tone="info">{t("dayPage::takingOffers", { total })}</Callout>;
}
