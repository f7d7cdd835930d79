import type { Universe } from "@/features/catalogue/public/universes";
import { universeId } from "@/features/catalogue/public/universes";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import type { SearchParameters, Suggestion } from "../parameters";

export async function searchUrl(parameters: SearchParameters, culture: string): Promise<string> {
  return (await unwrap(anonymousApi.POST("/api/search/_get-url", { body: { parameters, culture } }))).url;
}

export async function suggestionUrl({ section, value }: Suggestion, universe?: Universe): Promise<string> {
  const query = { section, value, univers: universeId(universe) };
  return (await unwrap(anonymousApi.GET("/api/autocomplete/search-url", { params: { query } }))).url;
}
