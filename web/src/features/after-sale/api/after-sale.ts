import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { SaleState, Schemas } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export type AfterSaleState = Schemas["AfterSaleState"];
export type Offer = Schemas["AfterSaleOffer"];
export type OwnOffer = Schemas["OwnOffer"];

/** What a buyer is asked to confirm. Nothing that the seller does afterwards changes it. */
export type Order =
  /** `revision` is that of the offer which it replaces. */
  { kind: "offer"; amount: number; revision: number } | { kind: "purchase"; amount: number };

/** Only bidders and followers are told when offers open or close. */
const POLL_MS = 20_000;

export function useAfterSale({ productId, isSold }: SaleState) {
  return useQuery({
    queryKey: useQueryKeys().afterSale(productId),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/products/{productId}/after-sale", { params: { path: { productId } }, signal })),
    refetchInterval: !isSold && POLL_MS,
  });
}

export function useMyOffers() {
  return useQuery({
    queryKey: useQueryKeys().myOffers(),
    queryFn: ({ signal }) => unwrap(api.GET("/api/my-offers", { signal })),
  });
}

/** A refusal too means that what is on show is out of date. */
function useCatchUp(productId: number) {
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  return () =>
    Promise.all(
      [keys.afterSale(productId), keys.myOffers(), keys.purchases()].map((key) => refresh(queryClient, key)),
    );
}

export function usePlaceOrder(productId: number) {
  const params = { path: { productId } };
  return useMutation({
    mutationFn: (order: Order) =>
      order.kind === "offer"
        ? unwrap(
            api.PUT("/api/products/{productId}/after-sale/offer", {
              params,
              body: { amount: order.amount, revision: order.revision },
            }),
          )
        : unwrap(
            api.POST("/api/products/{productId}/after-sale/purchase", {
              params,
              body: { price: order.amount },
            }),
          ),
    onSettled: useCatchUp(productId),
  });
}

export function useWithdrawOffer(productId: number) {
  return useMutation({
    mutationFn: () =>
      unwrap(api.DELETE("/api/products/{productId}/after-sale/offer", { params: { path: { productId } } })),
    onSettled: useCatchUp(productId),
  });
}
