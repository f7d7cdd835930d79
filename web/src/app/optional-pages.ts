import type { SiteConfig } from "@/lib/api/models";

/** The pages that only some marketplaces have. Their routes and their links both go by this. */
export const optionalPages = {
  documents: ({ flags }: SiteConfig) => flags.newDocumentPage && flags.newTokenLogin,
  vip: ({ flags }: SiteConfig) => flags.vip,
  demoMailbox: ({ storeKind }: SiteConfig) => storeKind === "demo",
};
