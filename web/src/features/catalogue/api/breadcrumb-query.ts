import { queryOptions } from "@tanstack/react-query";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { publicKeys } from "@/lib/api/query-keys";

type Search = Schemas["SearchParameters"];

/** The server has a default for every parameter that is left out. */
export function breadcrumbQuery(parameters: Partial<Search>, culture: string) {
  const body = { parameters: parameters as Search, culture };
  return queryOptions({
    queryKey: publicKeys.breadcrumb(body),
    queryFn: () => unwrap(anonymousApi.POST("/api/search/breadcrumb", { body })),
    staleTime: Number.POSITIVE_INFINITY,
  });
}
