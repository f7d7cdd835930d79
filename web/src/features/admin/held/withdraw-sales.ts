import { errorCode, isOutage } from "@/lib/api/envelope";
import { withdrawSale } from "../api/sales";

export interface BatchResult {
  done: number[];
  failed: { productId: number; errorCode: string | null }[];
}

/** Withdraws sales one by one. After an outage it tries no more, and reports the rest as failed. */
export async function withdrawSales(productIds: number[], reason: string): Promise<BatchResult> {
  const result: BatchResult = { done: [], failed: [] };
  let reachable = true;
  for (const productId of productIds) {
    if (!reachable) {
      result.failed.push({ productId, errorCode: "unavailable" });
      continue;
    }
    try {
      await withdrawSale(productId, reason);
      result.done.push(productId);
    } catch (error) {
      result.failed.push({ productId, errorCode: errorCode(error) });
      reachable = !isOutage(error);
    }
  }
  return result;
}
