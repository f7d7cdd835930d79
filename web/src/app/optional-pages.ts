import type { SiteConfig } from "@/lib/api/models";

/** The pages that only some marketplaces have. Their routes and their links both go by this. */
export const optionalPages = {
  documents: ({ flags }: SiteConfig) => flags.newDocumentPage && flags.newTokenLogin,
  equipment: ({ brand }: SiteConfig) => brand.universes.equipment,
  realEstate: ({ brand }: SiteConfig) => brand.universes.realEstate,
  vip: ({ flags }: SiteConfig) => flags.vip,
  demoMailbox: ({ storeKind }: SiteConfig) => storeKind === "demo",
};
