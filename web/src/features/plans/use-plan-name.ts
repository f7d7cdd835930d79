import { useTranslation } from "react-i18next";
import type { PlanSummary } from "./api/plans";

/** A plan has no name of its own: it goes by its first lot, its quantity and its number of lots. */
export function usePlanName() {
  const { t } = useTranslation();
  return ({ name, quantity, lotsCount }: Pick<PlanSummary, "name" | "quantity" | "lotsCount">) =>
    t("plans::name", { name, quantity, lots: lotsCount });
}
