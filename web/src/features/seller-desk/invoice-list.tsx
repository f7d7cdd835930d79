import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { requestInvoice } from "./api/awards";
import styles from "./desk.module.css";

const ISSUERS = [
  ["seller", "deskMoney::sellerInvoices"],
  ["marketplace", "deskMoney::marketplaceInvoices"],
] as const;

/** Invoices and credit notes, under the name of their issuer. */
export function InvoiceList({ invoices }: { invoices: Schemas["InvoiceEntry"][] }) {
  const { t } = useTranslation();
  return ISSUERS.filter(([issuer]) => invoices.some((invoice) => invoice.issuer === issuer)).map(
    ([issuer, title]) => (
      <div key={issuer} className={layout.lines}>
        <h3 className={styles.caption}>{t(title)}</h3>
        <div className={layout.row}>
          {invoices
            .filter((invoice) => invoice.issuer === issuer)
            .map(({ id, number, isCreditNote }) => (
              <DownloadButton key={id} fileName={`${number}.pdf`} request={() => requestInvoice(id)}>
                {t(isCreditNote ? "deskSales::creditNote" : "deskSales::invoice", { number })}
              </DownloadButton>
            ))}
        </div>
      </div>
    ),
  );
}
