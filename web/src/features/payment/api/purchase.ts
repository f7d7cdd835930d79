import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { bodyOf, unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

const EAGER_POLL_MS = 3000;
const EAGER_POLLS = 10;
export const PATIENT_POLL_MS = 30_000;

/** An invoice comes within seconds, or else after hours, when a notice tells of it. */
export const preparingPollMs = (polls: number) => (polls < EAGER_POLLS ? EAGER_POLL_MS : PATIENT_POLL_MS);

const ofLot = (productId: number) => ({ params: { path: { productId } } });

const fetchPurchase = (productId: number, signal: AbortSignal) =>
  unwrap(api.GET("/api/v2/payment/products/{productId}", { ...ofLot(productId), signal }));

export type PurchaseFile = Awaited<ReturnType<typeof fetchPurchase>>;

export function usePurchase(productId: number) {
  return useQuery({
    queryKey: useQueryKeys().purchases("lot", productId),
    queryFn: ({ signal }) => fetchPurchase(productId, signal),
    refetchInterval: ({ state }) =>
      state.data?.purchase.status === "preparing" && preparingPollMs(state.dataUpdateCount),
    // He may have paid in another tab, on the provider's page.
    refetchOnWindowFocus: "always",
  });
}

export const answerOffer = (productId: number, accept: boolean) =>
  unwrap(api.POST("/api/v2/payment/products/{productId}/answer", { ...ofLot(productId), body: { accept } }));

export const withdraw = (productId: number) =>
  unwrap(api.POST("/api/v2/payment/products/{productId}/withdrawal", ofLot(productId)));

export const fetchInvoice = (invoiceId: number): Promise<Blob> =>
  bodyOf(api.GET("/api/v2/invoices/{invoiceId}", { params: { path: { invoiceId } }, parseAs: "blob" }));

export const fetchTransferDeclaration = (productId: number): Promise<Blob> =>
  bodyOf(
    api.GET("/api/v2/payment/products/{productId}/transfer-declaration", {
      ...ofLot(productId),
      parseAs: "blob",
    }),
  );
