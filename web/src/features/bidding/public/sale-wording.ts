import type { Product } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { routes } from "@/lib/paths";

export type SaleModes = Pick<Product, "legalMode" | "awardMode">;

export const isProperty = (product: Product): boolean =>
  product.urlsModel.categoryPath.startsWith(routes.realEstateHome);

/** What the top bidder is told at the close. Only a public auction knocks a lot down. */
export function wonTitle({ legalMode, awardMode }: SaleModes): MessageKey {
  if (awardMode === "seller") return "standing::topBid";
  return legalMode === "public_auction" ? "standing::knockedDown" : "standing::won";
}

export function modeTerm({ legalMode, awardMode }: SaleModes): MessageKey {
  if (legalMode === "public_auction")
    return awardMode === "seller" ? "terms::publicSeller" : "terms::publicAutomatic";
  return awardMode === "seller" ? "terms::brokerageSeller" : "terms::brokerageAutomatic";
}
