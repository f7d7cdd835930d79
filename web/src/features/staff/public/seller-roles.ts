import type { TFunction } from "i18next";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";

export type SellerRole = Schemas["SellerRole"];

/** These messages are not the consoles' own, so an invitation's page can show them. */
export const SELLER_ROLES: Record<SellerRole, { label: MessageKey; text: MessageKey }> = {
  manager: { label: "staffRole::manager", text: "staffRole::managerText" },
  listing: { label: "staffRole::listing", text: "staffRole::listingText" },
  finance: { label: "staffRole::finance", text: "staffRole::financeText" },
  yard: { label: "staffRole::yard", text: "staffRole::yardText" },
};

/** What an action on a selection asks for. The narrowest role comes first, as it is the default. */
export const roleChoice = (t: TFunction) => ({
  label: t("sellerTeam::role"),
  options: Object.entries(SELLER_ROLES)
    .map(([value, { label }]) => ({ value, label: t(label) }))
    .reverse(),
});
