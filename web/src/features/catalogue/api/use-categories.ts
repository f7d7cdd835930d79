import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import type { Category } from "@/lib/api/models";
import { publicKeys } from "@/lib/api/query-keys";
import { useFormats } from "@/lib/i18n/use-formats";
import { categoryPath } from "../public/category-path";
import { universeId, useOnlyUniverse } from "../public/universes";

/** The categories of the universes that are on. Empty until they have loaded: no page depends on them. */
export function useCategories(): Category[] {
  const { culture } = useFormats();
  const { data } = useQuery({
    queryKey: publicKeys.categories(culture),
    queryFn: () => unwrap(anonymousApi.GET("/api/categories", { params: { query: { culture } } })),
    staleTime: Number.POSITIVE_INFINITY,
  });
  const rootId = universeId(useOnlyUniverse());
  return useMemo(
    () => data?.filter(({ id }) => !rootId || categoryPath(data, id)[0]?.id === rootId) ?? [],
    [data, rootId],
  );
}
