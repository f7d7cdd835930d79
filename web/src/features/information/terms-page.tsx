import { useTranslation } from "react-i18next";
import { useSiteConfig } from "@/lib/api/site-config";
import { Column } from "@/ui/column";
import { PageHead } from "@/ui/page-head";
import { Clauses } from "./clauses";
import { OperatorPage } from "./operator-page";

const CLAUSES = [
  { title: "saleTerms::accountTitle", text: "saleTerms::accountText" },
  { title: "saleTerms::bindingTitle", text: "saleTerms::bindingText" },
  { title: "saleTerms::feesTitle", text: "saleTerms::feesText" },
  { title: "saleTerms::endTitle", text: "saleTerms::endText" },
  { title: "saleTerms::awardTitle", text: "saleTerms::awardText" },
] as const;

export function TermsPage() {
  return <OperatorPage slug="conditions-generales-de-vente" otherwise={<DefaultTerms />} />;
}

function DefaultTerms() {
  const { t } = useTranslation();
  const version = useSiteConfig()?.termsVersion;
  return (
    <Column wide>
      <PageHead title={t("saleTerms::title")} intro={version && t("saleTerms::version", { version })} />
      <Clauses clauses={CLAUSES} />
    </Column>
  );
}
