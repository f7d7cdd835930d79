import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

const AWARD_POLL_MS = 2000;
const AWARD_POLLS = 30;

/**
 * The caller's purchases among these lots, or all of them. An award follows the close by a moment, and no
 * notice tells of one that awaits the seller: `expected` says that each of these lots is about to have one.
 */
export function usePurchases(productIds?: number[], { expected = false } = {}) {
  const query = { productsIds: productIds };
  return useQuery({
    queryKey: useQueryKeys().purchases(query),
    queryFn: ({ signal }) => unwrap(api.GET("/api/v2/payment/state", { params: { query }, signal })),
    enabled: productIds?.length !== 0,
    refetchInterval: ({ state }) =>
      expected &&
      state.data?.length !== productIds?.length &&
      state.dataUpdateCount < AWARD_POLLS &&
      AWARD_POLL_MS,
  });
}
