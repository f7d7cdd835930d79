import { api } from "@/lib/api/client";
import { ApiError, unwrap } from "@/lib/api/envelope";

const TIMEOUT_MS = 30_000;

const asText = () =>
  ({ parseAs: "text", cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) }) as const;

async function textOf(
  call: Promise<{ data?: string; error?: unknown; response: Response }>,
): Promise<string> {
  const { data = "", error, response } = await call;
  if (!response.ok) throw new ApiError(response.status, error);
  // The page of a proxy or of a captive portal must not be taken for a forged file.
  if (!response.headers.get("Content-Type")?.startsWith("text/plain")) throw new Error("Not a text file");
  return data;
}

export const fetchKeyFile = () => textOf(api.GET("/api/signing-key", asText()));

export const fetchRecord = (productId: number) =>
  textOf(api.GET("/api/sales/{productId}/record", { params: { path: { productId } }, ...asText() }));

export const fetchReceipt = (productId: number, requestId: string) =>
  textOf(
    api.GET("/api/sales/{productId}/bids/{requestId}/receipt", {
      params: { path: { productId, requestId } },
      ...asText(),
    }),
  );

export const fetchReceipts = (productId: number) =>
  textOf(api.GET("/api/sales/{productId}/receipts", { params: { path: { productId } }, ...asText() }));

/** It has no time limit, since it grows with every bid that the account ever placed. */
export const fetchAllReceipts = () => textOf(api.GET("/api/receipts", { ...asText(), signal: null }));

/** The caller's number in a sale, or null if he never bid in it. */
export async function fetchOwnNumber(productId: number): Promise<number | null> {
  const options = { params: { path: { productId } }, signal: AbortSignal.timeout(TIMEOUT_MS) };
  return (await unwrap(api.GET("/api/sales/{productId}/me", options))).bidderAlias;
}

export const fetchRunningSales = () => unwrap(api.GET("/api/my-sales"));
