import { useTranslation } from "react-i18next";
import { PageHead } from "@/ui/page-head";
import { FactorsCard } from "./factors-card";
import { SessionsCard } from "./sessions-card";

export function SecurityPage() {
  const { t } = useTranslation();
  return (
    <>
      <PageHead title={t("security::title")} />
      <FactorsCard />
      <SessionsCard />
    </>
  );
}
