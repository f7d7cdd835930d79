import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";

export const reportListing = (productId: number, body: Schemas["ReportForm"]) =>
  unwrap(api.POST("/api/products/{productId}/reports", { params: { path: { productId } }, body }));
