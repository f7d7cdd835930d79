import { IconChecks } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { PagedList } from "@/ui/console/paged-list";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { usePendingDocuments } from "../api/documents";
import { useDialog } from "../use-dialog";
import { DocumentTable } from "./document-table";

export function DocumentQueuePage() {
  const { t } = useTranslation();
  const list = usePendingDocuments();
  const dialog = useDialog();
  return (
    <>
      <PageHead title={t("adminHome::documents")} intro={t("adminDocuments::intro")} />
      <PagedList list={list} empty={<EmptyState icon={IconChecks} title={t("adminDocuments::empty")} />}>
        {(documents) => <DocumentTable documents={documents} dialog={dialog} isQueue />}
      </PagedList>
      {dialog.element}
    </>
  );
}
