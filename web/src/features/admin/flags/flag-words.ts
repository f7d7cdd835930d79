import type { TFunction } from "i18next";
import type { MessageKey } from "@/lib/i18n/options";
import type { ErrorWords } from "@/ui/console/failure";
import type { Flag } from "../models";

export const KINDS: Record<Flag["kind"], MessageKey> = {
  shares_with_seller: "adminFlags::withSeller",
  shares_with_bidder: "adminFlags::withBidder",
  never_buys: "adminFlags::neverBuys",
};

const TRAITS: Record<Flag["shared"][number], MessageKey> = {
  address: "adminFlags::address",
  phone: "adminFlags::phone",
  siret: "adminFlags::siret",
};

export const REVIEW_REFUSALS: ErrorWords = { conflict: "adminFlags::gone" };

export const noteField = (t: TFunction) => ({
  label: t("adminFlags::note"),
  hint: t("adminFlags::noteHint"),
  maxLength: 500,
  optional: true,
});

/** A deleted account has only its number. */
export const nameOf = ({ name, clientId }: Flag["bidder"], t: TFunction): string =>
  name.trim() || t("admin::clientNumber", { id: clientId });

/** What was noticed, in one sentence. */
export function sentenceOf(flag: Flag, t: TFunction, culture: string): string {
  const { kind, bidder, other } = flag;
  const parts = {
    bidder: nameOf(bidder, t),
    other: other ? nameOf(other, t) : "",
    seller: flag.sellerName,
    shared: new Intl.ListFormat(culture).format(flag.shared.map((trait) => t(TRAITS[trait]))),
  };
  if (kind === "never_buys") return t("adminFlags::neverBuysText", parts);
  if (kind === "shares_with_bidder") return t("adminFlags::bidderText", parts);
  if (!other) return t("adminFlags::sellerText", parts);
  // One who joins the staff after bidding matches himself.
  return t(other.clientId === bidder.clientId ? "adminFlags::isStaffText" : "adminFlags::staffText", parts);
}
