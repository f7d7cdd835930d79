import { useQuery } from "@tanstack/react-query";
import { breadcrumbQuery } from "@/features/catalogue/api/breadcrumb-query";
import type { Product } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";

/** The steps from its universe's home down to a lot, and its seller's lots. Empty until they have loaded. */
export function useLotLinks({ categoryId, sellerId }: Product) {
  const { culture } = useFormats();
  const { data } = useQuery(breadcrumbQuery({ categoryId, siteIds: [sellerId] }, culture));
  const trail = [
    [data?.libelleUnivers, data?.universUrl],
    [data?.libelleParentCategory, data?.parentCategoryUrl],
    [data?.libelleCategory, data?.categoryUrl],
  ].flatMap(([label, url]) => (label && url ? [{ label, url }] : []));
  return { trail, sellerUrl: data?.sellerUrl };
}
