import { paths, withQuery } from "./paths";

/** The lots that a plan's form offers: those of a search's address, or the favourites. */
export interface LotSource {
  search?: string;
  favorites?: boolean;
}

const queryOf = ({ search, favorites }: LotSource) => ({
  recherche: search,
  favoris: favorites ? 1 : undefined,
});

export const lotSourceOf = (query: URLSearchParams): LotSource => ({
  search: query.get("recherche") ?? undefined,
  favorites: query.has("favoris"),
});

/** The addresses of a plan's form. They are apart from `paths`, which every page loads. */
export const planPaths = {
  create: (source: LotSource = {}) => withQuery(`${paths.plans}/nouveau`, queryOf(source)),
  change: (planId: number, source: LotSource = {}) =>
    withQuery(`${paths.plan(planId)}/modifier`, queryOf(source)),
};
