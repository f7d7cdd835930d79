import { useQuery } from "@tanstack/react-query";
import { universeId, useOnlyUniverse } from "@/features/catalogue/public/universes";
import type { CategoryItem } from "@/features/home/models";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import { publicKeys } from "@/lib/api/query-keys";
import { useFormats } from "@/lib/i18n/use-formats";

const FRESH_MS = 30_000;

export interface MenuEntry extends CategoryItem {
  children: MenuEntry[];
}

/** The universes that are on and their categories, with the number of lots on sale in each. */
export function useCategoryMenu() {
  const { culture } = useFormats();
  const rootId = universeId(useOnlyUniverse());
  return useQuery({
    queryKey: publicKeys.categoryMenu(culture),
    queryFn: async (): Promise<MenuEntry[]> => {
      const { megaMenu } = await unwrap(anonymousApi.GET("/api/header", { params: { query: { culture } } }));
      return megaMenu.topMenuItems.map(({ href, categories, ...universe }) => ({
        ...universe,
        link: href,
        children: categories.map(({ title, options, ...branch }) => ({
          ...branch,
          label: title,
          children: options.map((option) => ({ ...option, children: [] })),
        })),
      }));
    },
    select: (roots) => roots.filter(({ id }) => !rootId || id === rootId),
    staleTime: FRESH_MS,
  });
}
