import { useQuery } from "@tanstack/react-query";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { fetchProduct } from "./fetch-product";

/** Gives a lot's listing. The event table has it fetched again whenever its seller edits it. */
export function useProduct(productId: number) {
  return useQuery({
    queryKey: useQueryKeys().product(productId),
    queryFn: ({ signal }) => fetchProduct(productId, signal),
  });
}
