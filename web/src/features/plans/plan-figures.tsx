import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import type { PlanSummary } from "./api/plans";
import styles from "./plans.module.css";

type Figures = Pick<
  PlanSummary,
  "quantity" | "budget" | "wonCount" | "leadingCount" | "committed" | "worstCase"
>;

/** Where a plan stands, against its quantity and its budget. */
export function PlanFigures({ plan }: { plan: Figures }) {
  const { t } = useTranslation();
  const { money, number } = useFormats();
  const figures = [
    { label: t("plans::won"), value: `${number(plan.wonCount)} / ${number(plan.quantity)}` },
    { label: t("plans::leading"), value: number(plan.leadingCount) },
    {
      label: t("plans::committed"),
      value: money(plan.committed),
      note:
        plan.budget === null ? t("plans::noBudget") : t("plans::ofBudget", { budget: money(plan.budget) }),
    },
    { label: t("plans::worstCase"), value: money(plan.worstCase), note: t("plans::withFees") },
  ];
  return (
    <dl className={styles.figures}>
      {figures.map(({ label, value, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className={styles.figure} translate="no">
            {value}
          </dd>
          {note && <dd>{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
