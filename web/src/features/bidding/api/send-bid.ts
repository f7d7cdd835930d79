import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { BidReply, BidRequest } from "@/lib/api/models";

const TIMEOUT_MS = 5000;

export function sendBid(productId: number, body: BidRequest): Promise<BidReply> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return unwrap(api.POST("/api/sales/{productId}/bids", { params: { path: { productId } }, body, signal }));
}
