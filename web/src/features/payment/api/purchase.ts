import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { bodyOf, unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

const PREPARING_POLL_MS = 3000;

const ofLot = (productId: number) => ({ params: { path: { productId } } });

const fetchPurchase = (productId: number, signal: AbortSignal) =>
  unwrap(api.GET("/api/v2/payment/products/{productId}", { ...ofLot(productId), signal }));

export type PurchaseFile = Awaited<ReturnType<typeof fetchPurchase>>;

export function usePurchase(productId: number) {
  return useQuery({
    queryKey: useQueryKeys().purchase(productId),
    queryFn: ({ signal }) => fetchPurchase(productId, signal),
    refetchInterval: ({ state }) => state.data?.purchase.status === "preparing" && PREPARING_POLL_MS,
    // He may have paid in another tab, on the provider's page.
    refetchOnWindowFocus: "always",
  });
}

export const answerOffer = (productId: number, accept: boolean) =>
  unwrap(api.POST("/api/v2/payment/products/{productId}/answer", { ...ofLot(productId), body: { accept } }));

export const withdraw = (productId: number) =>
  unwrap(api.POST("/api/v2/payment/products/{productId}/withdrawal", ofLot(productId)));

export const openCardPayment = (productId: number) =>
  unwrap(api.POST("/api/v2/payment/products/{productId}/card", ofLot(productId)));

export const fetchInvoice = (invoiceId: number): Promise<Blob> =>
  bodyOf(api.GET("/api/v2/invoices/{invoiceId}", { params: { path: { invoiceId } }, parseAs: "blob" }));

export function fetchReleaseNote(productId: number, culture: string): Promise<Blob> {
  const params = { path: { productId }, query: { culture } };
  return bodyOf(api.GET("/api/v2/payment/products/{productId}/release-note", { params, parseAs: "blob" }));
}
