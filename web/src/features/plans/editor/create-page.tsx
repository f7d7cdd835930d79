import { useTranslation } from "react-i18next";
import { useLocation, useSearchParams } from "react-router";
import { lotSourceOf } from "@/lib/plan-paths";
import { PageHead } from "@/ui/page-head";
import { PlanForm } from "./plan-form";
import { RunningPlans } from "./running-plans";

export function CreatePage() {
  const { t } = useTranslation();
  const source = lotSourceOf(useSearchParams()[0]);
  return (
    <>
      <PageHead title={t("planForm::createTitle")} intro={t("plans::intro")} />
      {(source.search || source.favorites) && <RunningPlans source={source} />}
      <PlanForm key={useLocation().search} source={source} />
    </>
  );
}
