import { useTranslation } from "react-i18next";
import { InvoiceBook } from "@/features/books/public/invoice-book";
import { PageHead } from "@/ui/page-head";
import { useSellers } from "../api/sellers";

export function InvoicesPage() {
  const { t } = useTranslation();
  const sellers = useSellers("");
  return (
    <>
      <PageHead title={t("books::adminTitle")} intro={t("books::platform")} />
      <InvoiceBook reader="admin" choices={sellers.rows} lacksChoices={sellers.isError} />
    </>
  );
}
