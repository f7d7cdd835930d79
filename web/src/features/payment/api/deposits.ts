import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { DepositMethod } from "@/lib/api/models";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

/** A hold lapses with no push to say so. */
const LAPSE_POLL_MS = 60_000;

export function useDepositState(productId: number, enabled = true) {
  const params = { path: { productId } };
  return useQuery({
    queryKey: useQueryKeys().deposit(productId),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/v2/bankguarantee/products/{productId}", { params, signal })),
    enabled,
    ...refreshedEvery(LAPSE_POLL_MS),
  });
}

export function useDeposits() {
  return useQuery({
    queryKey: useQueryKeys().deposits(),
    queryFn: ({ signal }) => unwrap(api.GET("/api/v2/bankguarantee/deposits", { signal })),
  });
}

export const requestDeposit = (productId: number, method: DepositMethod) =>
  unwrap(api.POST("/api/v2/bankguarantee/deposit-bank-guarantee", { body: { productId, method } }));
