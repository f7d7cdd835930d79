import { useLocation, useSearchParams } from "react-router";
import { withQuery } from "@/lib/paths";
import { usePageNumber } from "@/lib/use-page-number";

type Changes = { ville?: string; etat?: string; photos?: string; page?: number };

/** The choices that a sale day's pages keep in their address. */
export function useDayQuery() {
  const { pathname } = useLocation();
  const [query] = useSearchParams();
  return {
    page: usePageNumber(),
    town: query.get("ville") || undefined,
    state: query.get("etat"),
    withPictures: query.get("photos") !== "0",
    /** Any change but of the page leads back to the first. */
    pathWith: ({ page, ...changes }: Changes) =>
      withQuery(pathname, { ...Object.fromEntries(query), ...changes, page: page === 1 ? undefined : page }),
  };
}
