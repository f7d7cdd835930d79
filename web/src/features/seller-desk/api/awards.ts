import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";
import type { Actor } from "../actor";
import { inBatches } from "./tally";

export type Award = Schemas["SellerAward"];

async function lotAwards(productId: number, signal: AbortSignal) {
  const value = await unwrap(
    api.GET("/api/seller/products/{productId}/awards", { params: { path: { productId } }, signal }),
  );
  return { value, total: value.length };
}

interface AwardSearch {
  /** `to_refund` is no status: it finds the payments by transfer that the seller has yet to send back. */
  status?: Schemas["AwardStatus"] | "to_refund";
  productId?: number;
  saleDayId?: number;
  basketId?: number;
}

/** The last award of each lot, or all those of one basket or of one of a seller's lots. */
export const useAwards = (actor: Actor, { status, productId, ...within }: AwardSearch) =>
  useLoadedList(
    ["awards", actor, status, productId, within],
    (paging, signal) =>
      productId
        ? lotAwards(productId, signal)
        : unwrap(
            api.GET(`/api/${actor}/awards`, {
              params: {
                query: {
                  ...paging,
                  ...within,
                  ...(status === "to_refund" ? { toRefund: true } : { status }),
                },
              },
              signal,
            }),
          ),
    { live: true },
  );

/** Every page of them. */
export async function readAwards(search: { status?: Schemas["AwardStatus"]; basketId?: number }) {
  const awards: Award[] = [];
  for (;;) {
    const query = { ...search, take: 200, skip: awards.length };
    const { value, total } = await unwrap(api.GET("/api/seller/awards", { params: { query } }));
    awards.push(...value);
    if (value.length === 0 || awards.length >= total) return awards;
  }
}

/** They are read again when `state` changes. */
export const useBasketAwards = (basketId: number, state?: unknown) =>
  useQuery({
    queryKey: useQueryKeys().console("awards", "basket", basketId, state),
    queryFn: () => readAwards({ basketId }),
    gcTime: 0,
  });

type Decision = Schemas["Decision"];

/** What the page shows. A lot whose buyer or sum has since changed is left alone. */
const asShown = ({ purchase, buyer, toSendBack }: Award, decision?: Decision) => ({
  buyerId: buyer.clientId,
  expectedAmount: decision === "refund_sent" ? toSendBack : purchase.amountDue,
});

const chosen = (awards: Award[], decision?: Decision) =>
  awards.map((award) => ({ productId: award.purchase.productId, ...asShown(award, decision) }));

export const decideAwards = (awards: Award[], decision: Decision, reason?: string) =>
  inBatches(chosen(awards, decision), (lots) =>
    unwrap(api.POST("/api/seller/decisions", { body: { decision, reason, lots } })),
  );

export const remindBuyers = (awards: Award[]) =>
  inBatches(chosen(awards), (lots) => unwrap(api.POST("/api/seller/reminders", { body: { lots } })));

export const exemptFromVat = (awards: Award[], exemption: Schemas["Exemption"]) =>
  inBatches(chosen(awards), (lots) =>
    unwrap(api.POST("/api/seller/vat-exemptions", { body: { exemption, lots } })),
  );

export const decideAward = (actor: Actor, award: Award, decision: Decision, reason?: string) =>
  unwrap(
    api.POST(`/api/${actor}/products/{productId}/awards`, {
      params: { path: { productId: award.purchase.productId } },
      body: { decision, reason, ...asShown(award, decision) },
    }),
  );

export const relist = (productId: number) =>
  unwrap(api.POST("/api/seller/products/{productId}/relist", { params: { path: { productId } } }));

export const requestInvoice = (invoiceId: number) =>
  api.GET("/api/v2/invoices/{invoiceId}", { params: { path: { invoiceId } }, parseAs: "blob" });

export const requestMinutes = (productId: number, culture: string) =>
  api.GET("/api/seller/products/{productId}/minutes", {
    params: { path: { productId }, query: { culture } },
    parseAs: "blob",
  });
