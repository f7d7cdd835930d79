import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { api } from "@/lib/api/client";
import { isOutage, unwrap } from "@/lib/api/envelope";
import type { Bidder, SaleState } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useLoginId } from "@/lib/session/use-login-id";
import { useOnChange } from "@/lib/use-on-change";
import { link } from "@/live/browser-link";

const REST_MS = 5000;
const TIMEOUT_MS = 8000;

export const bidderKey = (productId: number, loginId: number | null) => ["bidder", productId, loginId];

/** The caller's part in a sale. Undefined for a visitor, and until the server has answered. */
export function useBidder({ productId, leaderAlias }: SaleState): Bidder | undefined {
  const queryClient = useQueryClient();
  const loginId = useLoginId();
  const { data: bidder } = useQuery({
    queryKey: bidderKey(productId, loginId),
    queryFn: () =>
      unwrap(
        api.GET("/api/sales/{productId}/me", {
          params: { path: { productId } },
          signal: AbortSignal.timeout(TIMEOUT_MS),
        }),
      ),
    enabled: loginId !== null,
    // The form of a sale with conditions waits for this answer, so it is asked for until it comes.
    refetchInterval: ({ state }) => !state.data && state.error !== null && isOutage(state.error) && REST_MS,
  });

  // A push names the leader by alias only: the new one may be this very bidder, from another tab or device.
  useOnChange(leaderAlias, REST_MS, async () => {
    const alias = bidder?.bidderAlias ?? null;
    if (alias === null || alias === leaderAlias) await refresh(queryClient, bidderKey(productId, loginId));
  });

  useEffect(
    () =>
      link.notices.subscribe((notice) => {
        if (notice.productId === productId) void refresh(queryClient, bidderKey(productId, loginId));
      }),
    [queryClient, productId, loginId],
  );

  return bidder;
}
