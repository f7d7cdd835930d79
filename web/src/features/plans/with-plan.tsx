import { IconListCheck } from "@tabler/icons-react";
import type { ComponentType } from "react";
import { useTranslation } from "react-i18next";
import { useParams } from "react-router";
import { isOutage } from "@/lib/api/envelope";
import { paths, positiveInteger } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { ButtonLink } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";
import { Pending } from "@/ui/pending";
import { type PlanBoard, usePlan } from "./api/plans";

export interface PlanPageProps {
  planId: number;
  plan: PlanBoard;
}

interface Props {
  page: ComponentType<PlanPageProps>;
}

/** Shows a page of the plan that the address names, once it has come. */
export function WithPlan({ page }: Props) {
  const planId = positiveInteger(useParams().planId);
  return planId ? <Loaded key={planId} planId={planId} page={page} /> : <PlanNotFound />;
}

function Loaded({ planId, page: Page }: Props & { planId: number }) {
  const query = usePlan(planId);
  if (query.data) return <Page planId={planId} plan={query.data} />;
  if (query.error && !isOutage(query.error)) return <PlanNotFound />;
  return <Pending query={query} height="32rem" titleAs="h1" />;
}

export function PlanNotFound() {
  const { t } = useTranslation();
  usePageTitle(t("plans::notFound"));
  return (
    <EmptyState icon={IconListCheck} title={t("plans::notFound")} titleAs="h1">
      <ButtonLink to={paths.plans}>{t("planNote::mine")}</ButtonLink>
    </EmptyState>
  );
}
