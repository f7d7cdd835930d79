import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";

const ofSale = (productId: number) => ({ path: { productId } });

export function useBidders(productId: number, page: number) {
  const query = { take: 10, skip: (page - 1) * 10 };
  return useQuery({
    queryKey: useQueryKeys().console("adminBidders", productId, page),
    queryFn: ({ signal }) =>
      unwrap(
        api.GET("/api/admin/sales/{productId}/bidders", { params: { ...ofSale(productId), query }, signal }),
      ),
  });
}

export const cancelBids = (productId: number, body: Schemas["Cancellation"]) =>
  unwrap(api.POST("/api/admin/sales/{productId}/cancel-bids", { params: ofSale(productId), body }));

export const withdrawSale = (productId: number, reason: string) =>
  unwrap(api.POST("/api/admin/sales/{productId}/withdraw", { params: ofSale(productId), body: { reason } }));

export const extendSales = (body: Schemas["ExtensionOrder"]) =>
  unwrap(api.POST("/api/admin/sales/extend", { body }));
