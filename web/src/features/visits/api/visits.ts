import { type QueryClient, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { refresh, refreshedEvery } from "@/lib/api/query-client";
import type { QueryKeys } from "@/lib/api/query-keys";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export type Visit = Schemas["Visit"];
export type VisitSlot = Schemas["VisitSlot"];
export type VisitOffer = Schemas["VisitOffer"];

/** Others' bookings are not pushed. */
const PLACES_POLL_MS = 60_000;

export function useVisitOffer(productId: number) {
  return useQuery({
    queryKey: useQueryKeys().visits(productId),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/products/{productId}/visit-slots", { params: { path: { productId } }, signal })),
    ...refreshedEvery(PLACES_POLL_MS),
  });
}

export function useDayViewings(saleDayId: number) {
  return useQuery({
    queryKey: useQueryKeys().viewings(saleDayId),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/sale-days/{saleDayId}/viewings", { params: { path: { saleDayId } }, signal })),
    ...refreshedEvery(PLACES_POLL_MS),
  });
}

const refreshVisits = (client: QueryClient, keys: QueryKeys, productId: number) =>
  Promise.all([refresh(client, keys.visits(productId)), refresh(client, keys.viewings())]);

/** A refusal too means that the slots on show are out of date. */
export function useBookVisit(productId: number) {
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  return useMutation({
    mutationFn: (slotId: number) =>
      unwrap(
        api.PUT("/api/products/{productId}/visit", { params: { path: { productId } }, body: { slotId } }),
      ),
    onSettled: () => refreshVisits(queryClient, keys, productId),
  });
}

export function useCancelVisit(productId: number, onCancelled: () => void) {
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  return useMutation({
    mutationFn: () =>
      unwrap(api.DELETE("/api/products/{productId}/visit", { params: { path: { productId } } })),
    async onSuccess() {
      await refreshVisits(queryClient, keys, productId);
      onCancelled();
    },
  });
}
