import { api } from "@/lib/api/client";
import { errorCode, unwrap } from "@/lib/api/envelope";
import type { BidReply } from "@/lib/api/models";

const TIMEOUT_MS = 5000;

export async function lookUpBid(productId: number, requestId: string): Promise<BidReply | null> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const params = { path: { productId, requestId } };
  try {
    return await unwrap(api.GET("/api/sales/{productId}/bids/{requestId}", { params, signal }));
  } catch (error) {
    if (errorCode(error) === "bid_not_found") return null;
    throw error;
  }
}
