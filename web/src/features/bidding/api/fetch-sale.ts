import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { SaleState } from "@/lib/api/models";

export function fetchSale(productId: number): Promise<SaleState> {
  return unwrap(api.GET("/api/sales/{productId}", { params: { path: { productId } } }));
}
