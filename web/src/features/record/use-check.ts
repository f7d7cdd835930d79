import { useQuery, useQueryClient } from "@tanstack/react-query";
import { userQuery } from "@/features/account/api/use-user";
import { errorCode } from "@/lib/api/envelope";
import type { SaleState } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { fetchKeyFile, fetchOwnNumber, fetchReceipts, fetchRecord } from "./api/files";
import { checkSale, type Finding, type SaleFiles } from "./check-sale";
import { shelfOf } from "./public/account-receipts";
import { mergeKeys, mergeReceipts } from "./receipts/merge";
import type { KeptReceipt } from "./receipts/shelf";
import { keyLines } from "./verifier/keys";

export interface Check {
  files: SaleFiles;
  finding: Finding;
  /** The reader's number in the sale, according to the server. */
  ownNumber: number | null;
  kept: KeptReceipt[];
  /** A key that this browser kept is no longer published. */
  hasLostKey: boolean;
}

async function fetchOwnPart(account: number, sale: number) {
  const shelf = shelfOf(account);
  const [kept, keptKeys, ownNumber] = await Promise.all([
    shelf.receipts(sale),
    shelf.keys(),
    fetchOwnNumber(sale),
  ]);
  // A server that denies his bids is then judged by the receipts that were kept.
  const denied = (error: unknown) => (errorCode(error) === "bid_not_found" ? "" : Promise.reject(error));
  const served = ownNumber === null ? "" : await fetchReceipts(sale).catch(denied);
  return { kept, keptKeys, ownNumber, served };
}

const VISITOR = { kept: [], keptKeys: [], ownNumber: null, served: "" };

async function runCheck(sale: SaleState, account: number | null): Promise<Check> {
  const [record, { kept, keptKeys, ownNumber, served }] = await Promise.all([
    fetchRecord(sale.productId),
    account === null ? VISITOR : fetchOwnPart(account, sale.productId),
  ]);
  // Last, so that it lists a key that was replaced while the others were being signed.
  const keyFile = await fetchKeyFile();
  const published = new Set(keyLines(keyFile));
  const files = { key: mergeKeys(keptKeys, keyFile), record, receipts: mergeReceipts(kept, served) };
  const hasLostKey = keptKeys.some((line) => !published.has(line));
  return { files, finding: await checkSale(files, sale), ownNumber, kept, hasLostKey };
}

/** Fetches a sale's files and checks them. An error means that they could not be had, never that they are wrong. */
export function useCheck(sale: SaleState) {
  const client = useQueryClient();
  const keys = useQueryKeys();
  return useQuery({
    queryKey: keys.saleCheck(sale.productId, sale.version),
    async queryFn() {
      const user = keys.loginId === null ? null : await client.ensureQueryData(userQuery(keys));
      return runCheck(sale, user?.user_id ?? null);
    },
    // The files on offer stay those that were judged, for as long as the verdict is shown.
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
    structuralSharing: false,
  });
}
