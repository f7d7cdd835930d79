import { IconChecks } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { usePendingDocuments } from "../api/documents";
import { DocumentTable } from "./document-table";

export function DocumentQueuePage() {
  const { t } = useTranslation();
  return (
    <>
      <PageHead title={t("adminHome::documents")} intro={t("adminDocuments::intro")} />
      <DocumentTable
        list={usePendingDocuments()}
        empty={<EmptyState icon={IconChecks} title={t("adminDocuments::empty")} />}
        isQueue
      />
    </>
  );
}
