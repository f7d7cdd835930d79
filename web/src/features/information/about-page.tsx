import { useTranslation } from "react-i18next";
import { Column } from "@/ui/column";
import { PageHead } from "@/ui/page-head";
import { Clauses } from "./clauses";
import { OperatorPage } from "./operator-page";
import { STEPS } from "./public/steps";

export function AboutPage() {
  return <OperatorPage slug="qui-sommes-nous" otherwise={<DefaultAbout />} />;
}

function DefaultAbout() {
  const { t } = useTranslation();
  return (
    <Column wide>
      <PageHead title={t("footer::about")} intro={t("home::text")} />
      <Clauses clauses={STEPS.main} />
    </Column>
  );
}
