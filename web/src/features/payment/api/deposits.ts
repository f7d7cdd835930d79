import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { DepositMethod } from "@/lib/api/models";
import { refreshedEvery } from "@/lib/api/query-client";
import { useLoginId } from "@/lib/session/use-login-id";
import { useRefreshOnNotice } from "@/live/use-refresh-on-notice";

/** A hold lapses with no push to say so. */
const LAPSE_POLL_MS = 60_000;

export const depositKey = (productId: number) => ["deposit", productId];

export function useDepositState(productId: number) {
  useRefreshOnNotice(depositKey(productId), productId);
  const params = { path: { productId } };
  return useQuery({
    queryKey: [...depositKey(productId), useLoginId()],
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/v2/bankguarantee/products/{productId}", { params, signal })),
    ...refreshedEvery(LAPSE_POLL_MS),
  });
}

export function useDeposits() {
  const queryKey = ["deposits", useLoginId()];
  useRefreshOnNotice(queryKey);
  return useQuery({
    queryKey,
    queryFn: ({ signal }) => unwrap(api.GET("/api/v2/bankguarantee/deposits", { signal })),
  });
}

export const requestDeposit = (productId: number, method: DepositMethod) =>
  unwrap(api.POST("/api/v2/bankguarantee/deposit-bank-guarantee", { body: { productId, method } }));
