import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import { paths } from "@/lib/paths";
import { lotSourceOf } from "@/lib/plan-paths";
import { ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { PageHead } from "@/ui/page-head";
import { isActive } from "../api/plans";
import styles from "../plans.module.css";
import { usePlanName } from "../use-plan-name";
import type { PlanPageProps } from "../with-plan";
import { PlanForm } from "./plan-form";

export function ChangePage({ planId, plan }: PlanPageProps) {
  const { t } = useTranslation();
  const nameOf = usePlanName();
  const source = lotSourceOf(useSearchParams()[0]);
  return (
    <>
      <PageHead title={t("planForm::changeTitle")} intro={nameOf(plan)} />
      {isActive(plan) ? (
        <PlanForm plan={plan} source={source} />
      ) : (
        <>
          <Callout tone="neutral" role="status">
            {t("planError::notRunning")}
          </Callout>
          <div className={styles.actions}>
            <ButtonLink to={paths.plan(planId)}>{t("planNote::see")}</ButtonLink>
          </div>
        </>
      )}
    </>
  );
}
