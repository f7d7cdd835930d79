import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import type { SellerRole } from "./models";

export const MARKETPLACE_ROLES: Record<Schemas["MarketplaceRole"], MessageKey> = {
  administrator: "adminClients::admin",
  moderator: "adminRole::moderator",
};

export const SELLER_ROLES: Record<SellerRole, MessageKey> = {
  manager: "adminRole::manager",
  listing: "adminRole::listing",
  finance: "adminRole::finance",
  yard: "adminRole::yard",
};
