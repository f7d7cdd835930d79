import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

/** Long enough for Back to find the cards where they were. Their prices are live regardless. */
const FRESH_MS = 30_000;

export function useSimilarLots(productId: number) {
  return useQuery({
    queryKey: useQueryKeys().similarLots(productId),
    queryFn: ({ signal }) =>
      unwrap(
        api.GET("/api/products/{productId}/similar-products", { params: { path: { productId } }, signal }),
      ),
    staleTime: FRESH_MS,
  });
}
