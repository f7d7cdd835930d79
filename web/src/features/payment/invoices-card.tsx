import { useTranslation } from "react-i18next";
import type { Purchase } from "@/lib/api/models";
import { Card } from "@/ui/card";
import { fetchInvoice } from "./api/purchase";
import styles from "./payment.module.css";
import { PdfButton } from "./pdf-button";

const ISSUERS = [
  ["seller", "purchase::fromSeller"],
  ["marketplace", "purchase::fromMarketplace"],
] as const;

export function InvoicesCard({ invoices }: Pick<Purchase, "invoices">) {
  const { t } = useTranslation();
  if (invoices.length === 0) return null;
  return (
    <Card title={t("purchase::papers")}>
      {ISSUERS.map(([issuer, title]) => {
        const issued = invoices.filter((invoice) => invoice.issuer === issuer);
        return (
          issued.length > 0 && (
            <div key={issuer} className={styles.lines}>
              <h3 className={styles.note}>{t(title)}</h3>
              {issued.map(({ id, number, isCreditNote }) => (
                <PdfButton
                  key={id}
                  name={t(isCreditNote ? "purchase::creditNote" : "purchase::invoice", { number })}
                  load={() => fetchInvoice(id)}
                />
              ))}
            </div>
          )
        );
      })}
    </Card>
  );
}
