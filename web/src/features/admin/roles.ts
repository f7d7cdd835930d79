import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";

export const MARKETPLACE_ROLES: Record<Schemas["MarketplaceRole"], MessageKey> = {
  administrator: "adminClients::admin",
  moderator: "adminRole::moderator",
};
