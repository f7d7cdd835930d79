import { skipToken, useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { keepPreviousOf } from "@/lib/api/query-keys";
import type { paths } from "@/lib/api/schema";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export type Comparables = Schemas["Comparables"];

/** What a seller has typed of a lot so far. */
export type LotClues = paths["/api/seller/comparables"]["get"]["parameters"]["query"];

/** Past sales change slowly. */
const FRESH_MS = 300_000;

// A page is whole without comparables, so both hooks give nothing while they load and when they fail.

export function useLotComparables(productId: number): Comparables | null | undefined {
  return useQuery({
    queryKey: useQueryKeys().comparables(productId),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/products/{productId}/comparables", { params: { path: { productId } }, signal })),
    staleTime: FRESH_MS,
  }).data?.comparables;
}

export function useDraftComparables(query: LotClues | undefined): Comparables | null | undefined {
  const keys = useQueryKeys();
  return useQuery({
    queryKey: keys.comparables(query),
    queryFn: query
      ? ({ signal }) => unwrap(api.GET("/api/seller/comparables", { params: { query }, signal }))
      : skipToken,
    placeholderData: query && keepPreviousOf(keys),
    staleTime: FRESH_MS,
  }).data?.comparables;
}
