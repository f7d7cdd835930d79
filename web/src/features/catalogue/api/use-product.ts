import { queryOptions, useQuery } from "@tanstack/react-query";
import type { QueryKeys } from "@/lib/api/query-keys";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { fetchProduct } from "./fetch-product";

export const productQuery = (keys: QueryKeys, productId: number) =>
  queryOptions({
    queryKey: keys.product(productId),
    queryFn: ({ signal }) => fetchProduct(productId, signal),
  });

/** Gives a lot's listing. The event table has it fetched again whenever its seller edits it. */
export function useProduct(productId: number) {
  return useQuery(productQuery(useQueryKeys(), productId));
}
