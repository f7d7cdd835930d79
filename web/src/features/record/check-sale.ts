import type { SaleState } from "@/lib/api/models";
import { toCents } from "@/lib/money/cents";
import type { Fault } from "./verifier/fault";
import type { Heading } from "./verifier/record";
import { type VerifiedSale, verify } from "./verifier/verify";

/** The files as they are checked and offered for download. `receipts` is empty for someone who has none. */
export interface SaleFiles {
  key: string;
  record: string;
  receipts: string;
}

/** A record may be sound, and yet not be that of the page. */
export type PageFault = { code: "other_sale" | "other_result" };

export type Finding =
  | { type: "verified"; sale: VerifiedSale }
  | { type: "failed"; fault: Fault | PageFault; heading: Heading | null }
  /** This browser cannot check, which says nothing of the sale. */
  | { type: "insecure" | "unsupported" };

type Shown = Pick<SaleState, "productId" | "outcome" | "currentPrice" | "leaderAlias" | "endDate">;

export async function checkSale({ key, record, receipts }: SaleFiles, shown: Shown): Promise<Finding> {
  // Browsers give WebCrypto only to pages served over HTTPS.
  if (!crypto.subtle) return { type: globalThis.isSecureContext ? "unsupported" : "insecure" };
  const verdict = await verify({ key, record, receipts: receipts ? [receipts] : [] }).catch((error) =>
    error?.name === "NotSupportedError" ? null : Promise.reject(error),
  );
  if (!verdict) return { type: "unsupported" };

  const { heading } = verdict;
  if (heading && heading.sale !== shown.productId)
    return { type: "failed", fault: { code: "other_sale" }, heading: null };
  if (!verdict.ok) return { type: "failed", fault: verdict.fault, heading };
  if (!agrees(verdict, shown)) return { type: "failed", fault: { code: "other_result" }, heading };
  return { type: "verified", sale: verdict };
}

function agrees({ close, isAccepted }: VerifiedSale, shown: Shown): boolean {
  // The page may not have heard yet of the seller's acceptance.
  if (shown.outcome !== close.outcome && !(isAccepted && shown.outcome === "won")) return false;
  if (close.outcome === "withdrawn") return true;
  if (close.end !== Date.parse(shown.endDate) || close.leader !== shown.leaderAlias) return false;
  return close.price === null || close.price === toCents(shown.currentPrice);
}
