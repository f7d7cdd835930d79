import type { Universe } from "@/features/catalogue/public/universes";
import { universeId } from "@/features/catalogue/public/universes";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import { routes } from "@/lib/paths";
import type { SearchParameters, Suggestion } from "../parameters";

/** A search always leads somewhere: to all the sales, when the server does not say where. */
const orAllSales = (reply: Promise<{ url: string }>): Promise<string> =>
  reply.then(
    ({ url }) => url,
    () => routes.sales,
  );

export function searchUrl(parameters: SearchParameters, culture: string): Promise<string> {
  return orAllSales(unwrap(anonymousApi.POST("/api/search/_get-url", { body: { parameters, culture } })));
}

export function suggestionUrl({ section, value }: Suggestion, universe?: Universe): Promise<string> {
  const query = { section, value, univers: universeId(universe) };
  return orAllSales(unwrap(anonymousApi.GET("/api/autocomplete/search-url", { params: { query } })));
}
