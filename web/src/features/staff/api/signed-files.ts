import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

const at = (productId: number) => ({ params: { path: { productId } } });

export const requestKeyFile = () => api.GET("/api/signing-key", { parseAs: "blob" });

export const requestRecord = (productId: number) =>
  api.GET("/api/sales/{productId}/record", { ...at(productId), parseAs: "blob" });

export const requestReserveNote = (productId: number) =>
  api.GET("/api/seller/products/{productId}/reserve-note", { ...at(productId), parseAs: "blob" });

export function useHasHiddenReserve(productId: number) {
  return useQuery({
    queryKey: useQueryKeys().console("saleReserve", productId),
    queryFn: ({ signal }) => unwrap(api.GET("/api/sales/{productId}", { ...at(productId), signal })),
    select: ({ reserveMet, reservePrice }) => reserveMet !== null && reservePrice === null,
  });
}
