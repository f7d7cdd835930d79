import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import type { MessageKey } from "@/lib/i18n/options";
import { MOMENT } from "../editor/input-kinds";
import { useMinuteMs } from "../use-market-time";
import { fromWallTime } from "../zoned-time";

/** The props and the checks of a date that is typed in the marketplace's zone. */
export function useMoment() {
  const { t } = useTranslation();
  const { timeZone } = useSellerOverview();
  const nowMs = useMinuteMs();

  function check(wall: string): MessageKey | undefined {
    if (fromWallTime(wall, timeZone) !== null) return undefined;
    return wall ? "lotProblem::clockChange" : "lotProblem::date";
  }
  const checkEnd = (wall: string): MessageKey | undefined =>
    check(wall) ?? (Number(fromWallTime(wall, timeZone)) <= nowMs ? "lotProblem::endInPast" : undefined);

  return { input: { ...MOMENT, hint: t("lotHint::zone", { zone: timeZone }) }, check, checkEnd };
}
