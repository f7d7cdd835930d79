import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";
import type { Actor } from "../actor";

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
}

/** The last award of each lot, or all those of one of a seller's lots. */
export const useAwards = (actor: Actor, { status, productId }: AwardSearch) =>
  useLoadedList(
    ["awards", actor, status, productId],
    (paging, signal) =>
      productId
        ? lotAwards(productId, signal)
        : unwrap(
            api.GET(`/api/${actor}/awards`, {
              params: { query: { ...paging, ...(status === "to_refund" ? { toRefund: true } : { status }) } },
              signal,
            }),
          ),
    { live: true },
  );

export const usePickUps = () =>
  useLoadedList(
    ["awards", "pick-ups"],
    (query, signal) => unwrap(api.GET("/api/seller/pick-ups", { params: { query }, signal })),
    { live: true },
  );

export const decideAward = (actor: Actor, productId: number, body: Schemas["AwardDecision"]) =>
  unwrap(api.POST(`/api/${actor}/products/{productId}/awards`, { params: { path: { productId } }, body }));

export const relist = (productId: number) =>
  unwrap(api.POST("/api/seller/products/{productId}/relist", { params: { path: { productId } } }));

export const requestInvoice = (invoiceId: number) =>
  api.GET("/api/v2/invoices/{invoiceId}", { params: { path: { invoiceId } }, parseAs: "blob" });

export const requestMinutes = (productId: number, culture: string) =>
  api.GET("/api/seller/products/{productId}/minutes", {
    params: { path: { productId }, query: { culture } },
    parseAs: "blob",
  });
