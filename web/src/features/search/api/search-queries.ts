import { queryOptions, skipToken } from "@tanstack/react-query";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { publicKeys, type QueryKeys } from "@/lib/api/query-keys";
import type { SearchParameters } from "../parameters";

const PAGE_SIZE = 24;
/** Back finds the cards where they were, even after a long look at a lot. Their prices are live regardless. */
const KEPT_MS = 30 * 60_000;
const FRESH_MS = 30_000;

/** The search at an address. */
export function urlInfosQuery(searchUrl: string, culture: string) {
  const query = { searchUrl, culture };
  return queryOptions({
    queryKey: publicKeys.searchAddress(query),
    queryFn: () => unwrap(anonymousApi.GET("/api/search/url-infos/", { params: { query } })),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: KEPT_MS,
  });
}

export function resultsQuery(
  parameters: SearchParameters | undefined,
  page: number,
  culture: string,
  keys: QueryKeys,
) {
  const request = {
    params: { query: { take: PAGE_SIZE, skip: (page - 1) * PAGE_SIZE } },
    body: { parameters, culture },
  };
  return queryOptions({
    queryKey: keys.search(request),
    queryFn: parameters
      ? async ({ signal }) => {
          const { output } = await unwrap(api.POST("/api/search/_search-infos", { ...request, signal }));
          // An answer stays in view while the next one loads, so it must say which words it is for.
          return { ...output, typedKeywords: parameters.keywords.join(" ") };
        }
      : skipToken,
    staleTime: FRESH_MS,
    gcTime: KEPT_MS,
    // The list would move under the pointer that comes back to it.
    refetchOnWindowFocus: false,
  });
}
