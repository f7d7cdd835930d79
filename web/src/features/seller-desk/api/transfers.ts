import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";
import { inBatches } from "./tally";

export type Transfer = Schemas["Transfer"];
export type Proposal = Schemas["TransferProposal"];
/** With what was shown as due, so that nothing is recorded if a colleague or a card has paid meanwhile. */
export type Destination = Schemas["Destination"] & { expectedDue: number };

export const useTransfers = (status: Schemas["TransferStatus"]) =>
  useLoadedList(
    ["transfers", status],
    (paging, signal) =>
      unwrap(api.GET("/api/seller/transfers", { params: { query: { ...paging, status } }, signal })),
    { live: true },
  );

export const recordTransfer = (body: Schemas["TypedTransfer"] & { to: Destination }) =>
  unwrap(api.POST("/api/seller/transfers", { body }));

export const undoTransfer = (transferId: number) =>
  unwrap(api.DELETE("/api/seller/transfers/{transferId}", { params: { path: { transferId } } }));

export const matchTransfers = (all: { transferId: number; to: Destination }[]) =>
  inBatches(all, (matches) => unwrap(api.POST("/api/seller/transfer-matches", { body: { matches } })));

export const ignoreTransfers = (transfers: Transfer[], isIgnored: boolean) =>
  inBatches(
    transfers.map(({ id }) => id),
    (transferIds) => unwrap(api.POST("/api/seller/ignored-transfers", { body: { transferIds, isIgnored } })),
  );

export const importStatement = (file: File) =>
  unwrap(
    api.POST("/api/seller/bank-statements", {
      headers: { "Content-Type": "application/octet-stream" },
      body: file,
      bodySerializer: () => file,
    }),
  );
