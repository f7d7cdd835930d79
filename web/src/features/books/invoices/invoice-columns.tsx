import type { TFunction } from "i18next";
import type { Column } from "@/ui/console/table/column";
import { sumEuros } from "@/ui/console/table/query-rows";
import type { Invoice, Reader } from "../api/invoices";
import { InvoiceFileButton } from "./invoice-file-button";

/** A credit note counts against the totals. `0 - 0` is no negative zero, which would show its sign. */
const signed = ({ isCreditNote }: Invoice, euros: number) => (isCreditNote ? 0 - euros : euros);

export function invoiceColumns(t: TFunction, reader: Reader): Column<Invoice>[] {
  const amount = { kind: "money", width: 7, summed: true } as const;
  const seller: Column<Invoice> = {
    id: "nom-vendeur",
    header: t("books::seller"),
    width: 9,
    shown: "wide",
    value: ({ sellerName }) => sellerName,
  };
  return [
    { id: "numero", header: t("books::number"), width: 7.5, value: ({ number }) => number },
    {
      id: "nature",
      header: t("books::kind"),
      width: 8.5,
      shown: "wide",
      value: ({ isCreditNote, issuer }) =>
        issuer === "seller"
          ? t(isCreditNote ? "books::creditNote" : "books::invoice")
          : t(isCreditNote ? "books::feeCreditNote" : "books::feeInvoice"),
    },
    { id: "date", header: t("statement::date"), kind: "date", width: 8, value: ({ date }) => date },
    { id: "acheteur", header: t("books::buyer"), value: ({ buyerName }) => buyerName },
    ...(reader === "admin" ? [seller] : []),
    {
      id: "lots",
      header: t("sellerNav::lots"),
      kind: "number",
      shown: "never",
      value: ({ lots }) => lots,
    },
    {
      ...amount,
      id: "ht",
      header: t("books::net"),
      shown: reader === "admin" ? "never" : "wide",
      value: (row) => signed(row, sumEuros([row.total, -row.vat])),
    },
    {
      ...amount,
      id: "tva",
      header: t("books::vat"),
      width: 6,
      shown: "wide",
      value: (row) => signed(row, row.vat),
    },
    {
      ...amount,
      id: "total",
      header: t("books::total"),
      prominent: true,
      value: (row) => signed(row, row.total),
    },
    {
      id: "fichiers",
      header: t("books::files"),
      kind: "actions",
      width: 7.25,
      cell: (invoice) => (
        <>
          <InvoiceFileButton invoice={invoice} format="pdf" />
          {invoice.isFacturX && <InvoiceFileButton invoice={invoice} format="xml" />}
        </>
      ),
    },
  ];
}
