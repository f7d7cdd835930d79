import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Product } from "@/lib/api/models";

export function fetchProduct(productId: number, signal?: AbortSignal): Promise<Product> {
  return unwrap(api.GET("/api/v2/product/{productId}", { params: { path: { productId } }, signal }));
}
