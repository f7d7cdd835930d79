import type { Bidder, SaleState } from "@/lib/api/models";
import { useObservable } from "@/lib/observable";
import { useLoginId } from "@/lib/session/use-login-id";
import { link } from "@/live/browser-link";
import { useSalePhase } from "@/live/use-sale-phase";
import { useAuthorization } from "./api/authorization";
import { type BidAccess, bidAccess } from "./public/bid-access";

export function useBidAccess(sale: SaleState, bidder: Bidder | undefined, published = true): BidAccess {
  const refusal = bidder?.refusal ?? null;
  return bidAccess({
    published,
    phase: useSalePhase(sale),
    link: useObservable(link.status),
    loggedIn: useLoginId() !== null,
    refusal,
    entryUnknown: !bidder && (sale.requireBankGuarantee || sale.requireProductAuthorization),
    authorization: useAuthorization(sale.productId, refusal === "authorization_required"),
  });
}
