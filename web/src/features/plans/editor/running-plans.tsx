import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { type LotSource, planPaths } from "@/lib/plan-paths";
import { isActive, usePlans } from "../api/plans";
import { usePlanName } from "../use-plan-name";
import styles from "./editor.module.css";

/** Offers to take the lots of a list to a plan that runs already. */
export function RunningPlans({ source }: { source: LotSource }) {
  const { t } = useTranslation();
  const nameOf = usePlanName();
  const plans = usePlans().data?.filter(isActive) ?? [];
  if (plans.length === 0) return null;
  return (
    <details className={styles.running}>
      <summary>{t("planForm::addToRunning")}</summary>
      <ul>
        {plans.map((plan) => (
          <li key={plan.planId}>
            <Link to={planPaths.change(plan.planId ?? 0, source)} replace>
              {nameOf(plan)}
            </Link>
          </li>
        ))}
      </ul>
    </details>
  );
}
