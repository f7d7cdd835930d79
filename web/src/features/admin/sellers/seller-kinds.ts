import type { MessageKey } from "@/lib/i18n/options";
import type { SellerKind } from "../models";

export const SELLER_KINDS: Record<SellerKind, MessageKey> = {
  authority: "adminSellers::authority",
  company: "adminSellers::company",
  bailiff: "adminSellers::bailiff",
};
