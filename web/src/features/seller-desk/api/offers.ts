import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

export type ReceivedOffer = Schemas["Reply_Page_ReceivedOffer"]["value"]["value"][number];

export const useOffers = (status: Schemas["OfferStatus"] | undefined) =>
  useLoadedList(
    ["offers", status],
    (paging, signal) =>
      unwrap(api.GET("/api/seller/offers", { params: { query: { ...paging, status } }, signal })),
    { live: true },
  );

/** The revision makes the server refuse an answer to an offer that has changed since it was shown. */
export const answerOffer = (
  { offer: { productId, revision }, buyer }: ReceivedOffer,
  decision: Schemas["OfferVerdict"],
  amount?: number,
) =>
  unwrap(
    api.POST("/api/seller/products/{productId}/offers/{buyerId}", {
      params: { path: { productId, buyerId: buyer.clientId } },
      body: { decision, amount, revision },
    }),
  );
