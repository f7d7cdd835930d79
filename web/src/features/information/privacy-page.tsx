import { useTranslation } from "react-i18next";
import { Column } from "@/ui/column";
import { PageHead } from "@/ui/page-head";
import { Clauses } from "./clauses";
import { OperatorPage } from "./operator-page";

const CLAUSES = [
  { title: "privacy::heldTitle", text: "privacy::heldText" },
  { title: "privacy::seenTitle", text: "privacy::seenText" },
  { title: "privacy::rightsTitle", text: "privacy::rightsText" },
  { title: "privacy::keptTitle", text: "deletion::kept" },
] as const;

export function PrivacyPage() {
  return <OperatorPage slug="politique-confidentialite" otherwise={<DefaultPrivacy />} />;
}

function DefaultPrivacy() {
  const { t } = useTranslation();
  return (
    <Column wide>
      <PageHead title={t("privacy::title")} />
      <Clauses clauses={CLAUSES} />
    </Column>
  );
}
