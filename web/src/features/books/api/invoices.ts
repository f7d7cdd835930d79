import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";
import { newestFirst } from "./newest-first";

export type Invoice = Schemas["ListedInvoice"];
export type Reader = "seller" | "admin";
export type TableFormat = "csv" | "xlsx";

/** What a list or a file covers. `from` and `to` are days in the marketplace's zone, and both count. */
export interface Scope {
  from?: string;
  to?: string;
  saleDayId?: number;
  /** For an administrator. */
  sellerId?: number;
}

type InvoiceQuery = Scope & { issuer?: Schemas["Issuer"] };
type TableQuery = Scope & { format: TableFormat; culture: string };

export const useInvoices = (reader: Reader, query: InvoiceQuery, enabled: boolean) =>
  useLoadedList(
    ["invoices", reader, query],
    (wanted, signal) =>
      newestFirst(
        (paging) =>
          unwrap(api.GET(`/api/${reader}/invoices`, { params: { query: { ...query, ...paging } }, signal })),
        wanted,
      ),
    { enabled },
  );

export const requestInvoiceFile = (invoiceId: number, format: "pdf" | "xml") =>
  api.GET(format === "pdf" ? "/api/v2/invoices/{invoiceId}" : "/api/v2/invoices/{invoiceId}/factur-x.xml", {
    params: { path: { invoiceId } },
    parseAs: "blob",
  });

export const requestInvoiceArchive = (reader: Reader, query: InvoiceQuery, signal: AbortSignal) =>
  api.GET(`/api/${reader}/invoices.zip`, { params: { query }, parseAs: "stream", signal });

export const requestJournal = (reader: Reader, query: TableQuery, signal: AbortSignal) =>
  api.GET(`/api/${reader}/journal`, { params: { query }, parseAs: "stream", signal });

export const requestRevenueOrders = (query: TableQuery, signal: AbortSignal) =>
  api.GET("/api/seller/revenue-orders", { params: { query }, parseAs: "stream", signal });
