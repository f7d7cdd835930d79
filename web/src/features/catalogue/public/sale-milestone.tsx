import { useTranslation } from "react-i18next";
import type { SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { useSalePhase } from "@/live/use-sale-phase";
import { milestone } from "./sale-labels";

/** The short line under a countdown: the date that it runs to, or what a held sale waits for. */
export function SaleMilestone({ sale }: { sale: SaleState }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const phase = useSalePhase(sale);
  const { date } = milestone(sale, phase);
  if (phase === "held") return <span>{t("sale::heldShort")}</span>;
  return <time dateTime={date}>{formats.shortDateTime(date)}</time>;
}
