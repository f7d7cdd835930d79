import { useTranslation } from "react-i18next";
import { accountTypeOf } from "@/features/account/public/account-types";
import { useCurrentClient } from "@/features/account/public/current-account";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { useDocuments } from "./api/use-documents";
import { DocumentCard } from "./document-card";
import { DOCUMENT_TYPES, KBIS } from "./document-types";
import styles from "./documents.module.css";
import { CompanyStatus } from "./public/company-status";

export function DocumentsPage() {
  const { t } = useTranslation();
  const client = useCurrentClient();
  const query = useDocuments(client.id);
  const { data } = query;
  const stored = (typeId: number) => data?.find((document) => document.typeId === typeId);
  const types = DOCUMENT_TYPES.filter(
    ({ id }) => id !== KBIS || accountTypeOf(client.accountType).organisation || stored(id),
  );

  return (
    <>
      <PageHead title={t("documents::title")} intro={t("documents::intro")} />
      <CompanyStatus />
      {!data && <Pending query={query} height="24rem" />}
      {data && (
        <div className={styles.list}>
          {types.map(({ id, title, hint }) => (
            <DocumentCard key={id} typeId={id} title={t(title)} hint={t(hint)} document={stored(id)} />
          ))}
        </div>
      )}
    </>
  );
}
