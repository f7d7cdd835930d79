import { useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { isOutage, unwrap } from "@/lib/api/envelope";
import type { Bidder, SaleState } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useOnChange } from "@/lib/use-on-change";

const REST_MS = 5000;
const TERMS_REST_MS = 1000;
const TIMEOUT_MS = 8000;

/** The caller's part in a sale. Undefined for a visitor, and until the server has answered. */
export function useBidder(
  { productId, leaderAlias }: SaleState,
  pageVersion: number | undefined,
): Bidder | undefined {
  const queryClient = useQueryClient();
  const keys = useQueryKeys();

  const { data: bidder } = useQuery({
    queryKey: keys.bidder(productId),
    queryFn: () =>
      unwrap(
        api.GET("/api/sales/{productId}/me", {
          params: { path: { productId } },
          signal: AbortSignal.timeout(TIMEOUT_MS),
        }),
      ),
    enabled: keys.loginId !== null,
    // The form of a sale with conditions waits for this answer, so it is asked for until it comes.
    refetchInterval: ({ state }) => !state.data && state.error !== null && isOutage(state.error) && REST_MS,
  });

  // A push names the leader by alias only: the new one may be this very bidder, from another tab or device.
  useOnChange(leaderAlias, REST_MS, async () => {
    const alias = bidder?.bidderAlias ?? null;
    if (alias === null || alias === leaderAlias) await refresh(queryClient, keys.bidder(productId));
  });

  // New terms may ask for a deposit or an authorisation, or no longer do.
  useOnChange(pageVersion, TERMS_REST_MS, async () => {
    const conditions = [keys.bidder(productId), keys.authorization(productId), keys.deposit(productId)];
    await Promise.all(conditions.map((queryKey) => refresh(queryClient, queryKey)));
  });

  return bidder;
}
