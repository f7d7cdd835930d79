import { anonymousApi } from "@/lib/api/anonymous-client";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { ALL_SALES } from "../parameters";

/** The first lots of the search at an address or, without one, of a search for these words. */
export async function fetchFoundLots(
  { address, words = "" }: { address?: string; words?: string },
  { take, culture, signal }: { take: number; culture: string; signal: AbortSignal },
) {
  const { parameters } = address
    ? await unwrap(
        anonymousApi.GET("/api/search/url-infos/", {
          params: { query: { searchUrl: address, culture } },
          signal,
        }),
      )
    : { parameters: { ...ALL_SALES, keywords: words.trim().split(/\s+/) } };
  const request = { params: { query: { take } }, body: { parameters, culture }, signal };
  return (await unwrap(api.POST("/api/search/_search-infos", request))).output.results;
}
