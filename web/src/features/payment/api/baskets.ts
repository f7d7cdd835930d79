import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { bodyOf, unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { refresh, refreshedEvery } from "@/lib/api/query-client";
import { keepPreviousOf } from "@/lib/api/query-keys";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { PATIENT_POLL_MS, preparingPollMs } from "./purchase";

export type Basket = Schemas["Basket"];
export type Stop = Schemas["Stop"];
export type PaymentOrder = Schemas["PaymentOrder"];

/** The most lots that the server puts in an order of the buyer's choosing. */
export const MAX_CHOSEN_LOTS = 200;

export function useBasket(basketId: number, enabled = true) {
  const params = { path: { basketId } };
  return useQuery({
    queryKey: useQueryKeys().purchases("basket", basketId),
    queryFn: ({ signal }) => unwrap(api.GET("/api/v2/payment/baskets/{basketId}", { params, signal })),
    enabled,
    refetchInterval({ state: { data, dataUpdateCount } }) {
      if (!data?.summary.lotsToInvoice) return false;
      return data.waitsForDay ? PATIENT_POLL_MS : preparingPollMs(dataUpdateCount);
    },
    // He may have paid in another tab, on the provider's page.
    refetchOnWindowFocus: "always",
  });
}

/** One for each seller of the day from whom he has won. The notice of a win comes before its award. */
export function useDayBaskets(saleDayId: number) {
  const keys = useQueryKeys();
  const params = { query: { saleDayId } };
  return useQuery({
    queryKey: keys.purchases("day", saleDayId),
    queryFn: ({ signal }) => unwrap(api.GET("/api/v2/payment/baskets", { params, signal })),
    enabled: keys.loginId !== null,
    ...refreshedEvery(PATIENT_POLL_MS),
  });
}

export function usePaymentOrder(productIds: number[], enabled: boolean) {
  const keys = useQueryKeys();
  const params = { query: { productIds } };
  return useQuery({
    queryKey: keys.purchases("order", productIds),
    queryFn: ({ signal }) => unwrap(api.GET("/api/v2/payment/order", { params, signal })),
    enabled,
    placeholderData: keepPreviousOf(keys),
    refetchOnWindowFocus: "always",
  });
}

export const openCardPayment = ({ productIds, amount }: PaymentOrder) =>
  unwrap(api.POST("/api/v2/payment/card", { body: { productIds, expectedAmount: amount } }));

type BookingChange = Pick<Schemas["CollectionBooking"], "slotId" | "carrier">;

/** Changes a stop's slot or its carrier, and keeps the other. */
export function useBooking(basketId: number, { town, slot, carrier }: Stop, onDone: () => void) {
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  return useMutation({
    mutationFn: (change: BookingChange) =>
      unwrap(
        api.PUT("/api/v2/payment/baskets/{basketId}/collection", {
          params: { path: { basketId } },
          body: { town, slotId: slot?.id, carrier, ...change },
        }),
      ),
    onSuccess(basket) {
      queryClient.setQueryData(keys.purchases("basket", basketId), basket);
      onDone();
    },
    onSettled: () => refresh(queryClient, keys.purchases()),
  });
}

export function fetchReleaseNote(basketId: number, culture: string): Promise<Blob> {
  const params = { path: { basketId }, query: { culture } };
  return bodyOf(api.GET("/api/v2/payment/baskets/{basketId}/release-note", { params, parseAs: "blob" }));
}
