import { IconListCheck } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { PlanButton } from "@/features/bidding/public/plan-button";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { planPaths } from "@/lib/plan-paths";
import { Badge } from "@/ui/badge";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { type PlanSummary, usePlans } from "./api/plans";
import { PLAN_WORDS } from "./lot-statuses";
import { PlanFigures } from "./plan-figures";
import styles from "./plans.module.css";
import { usePlanName } from "./use-plan-name";

export function PlansPage() {
  const { t } = useTranslation();
  const query = usePlans();
  const { data: plans } = query;

  return (
    <>
      <PageHead title={t("planNote::mine")}>
        {!!plans?.length && <PlanButton label={t("plans::new")} />}
      </PageHead>
      {!plans && <Pending query={query} height="16rem" />}
      {plans?.length === 0 && (
        <Card>
          <EmptyState icon={IconListCheck} title={t("plans::emptyTitle")} text={t("plans::intro")}>
            <ButtonLink to={planPaths.create()}>{t("plans::new")}</ButtonLink>
          </EmptyState>
        </Card>
      )}
      {plans?.map((plan) => (
        <PlanCard key={plan.planId} plan={plan} />
      ))}
    </>
  );
}

function PlanCard({ plan }: { plan: PlanSummary }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const nameOf = usePlanName();
  const { tone, label } = PLAN_WORDS[plan.status];
  return (
    <Card className={styles.plan}>
      <div>
        <h2>
          <Link to={paths.plan(plan.planId ?? 0)}>{nameOf(plan)}</Link>
        </h2>
        <p className={styles.status}>
          <Badge tone={tone}>{t(label)}</Badge>
          {t("plans::since", { date: formats.day(plan.creationDate) })}
        </p>
      </div>
      <PlanFigures plan={plan} />
    </Card>
  );
}
