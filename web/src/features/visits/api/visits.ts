import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { refresh, refreshedEvery } from "@/lib/api/query-client";
import { useLoginId } from "@/lib/session/use-login-id";

export type Visit = Schemas["Visit"];
export type VisitSlot = Schemas["VisitSlot"];
export type VisitOffer = Schemas["VisitOffer"];

/** Others' bookings are not pushed. */
const PLACES_POLL_MS = 60_000;

/** Under the lot's own key, so that it is fetched again with the lot. */
const offerKey = (productId: number) => ["product", productId, "visits"];

export function useVisitOffer(productId: number) {
  return useQuery({
    queryKey: [...offerKey(productId), useLoginId()],
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/products/{productId}/visit-slots", { params: { path: { productId } }, signal })),
    ...refreshedEvery(PLACES_POLL_MS),
  });
}

/** A refusal too means that the slots on show are out of date. */
export function useBookVisit(productId: number) {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (slotId: number) =>
      unwrap(
        api.PUT("/api/products/{productId}/visit", { params: { path: { productId } }, body: { slotId } }),
      ),
    onSettled: () => refresh(queryClient, offerKey(productId)),
  });
}

export function useCancelVisit(productId: number, onCancelled: () => void) {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: () =>
      unwrap(api.DELETE("/api/products/{productId}/visit", { params: { path: { productId } } })),
    async onSuccess() {
      await refresh(queryClient, offerKey(productId));
      onCancelled();
    },
  });
}
