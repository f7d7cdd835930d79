import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { startTransition, useEffect, useRef, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { keepPreviousOf } from "@/lib/api/query-keys";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useFormats } from "@/lib/i18n/use-formats";
import { viewOf, withView } from "./address";
import { resultsQuery, urlInfosQuery } from "./api/search-queries";
import { searchUrl } from "./api/search-url";
import type { SearchParameters } from "./parameters";

/**
 * The search that the address names. The server writes addresses, so a change takes a moment to become
 * one: meanwhile it shows in `parameters`, and further changes build on it. A change that fails stays
 * there too, with its `failure`, until it is tried again or the address changes.
 */
export function useSearch() {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const client = useQueryClient();
  const keys = useQueryKeys();

  const { culture } = useFormats();
  const address = withView(pathname + search);
  const view = viewOf(search);
  const [pending, setPending] = useState<SearchParameters>();
  const [failure, setFailure] = useState<{ error: unknown; address: string }>();
  if (failure && failure.address !== address) {
    setFailure(undefined);
    setPending(undefined);
  }
  const latest = useRef<SearchParameters>(undefined);

  const infos = useQuery({ ...urlInfosQuery(address, culture), placeholderData: keepPreviousData });
  const asked = infos.isPlaceholderData ? undefined : infos.data?.parameters;
  const results = useQuery({
    ...resultsQuery(asked, view.page, culture, keys),
    placeholderData: keepPreviousOf(keys),
  });
  const parameters = pending ?? infos.data?.parameters;

  // A change under way must not bring back someone who has left.
  useEffect(() => {
    const abandon = () => {
      latest.current = undefined;
      setPending(undefined);
      setFailure(undefined);
    };
    addEventListener("popstate", abandon);
    return () => {
      removeEventListener("popstate", abandon);
      abandon();
    };
  }, []);

  async function change(changes: Partial<SearchParameters>) {
    if (!parameters) return;
    const next = { ...parameters, ...changes };
    latest.current = next;
    setPending(next);
    setFailure(undefined);
    let url: string;
    try {
      url = await searchUrl(next, culture);
      await client.fetchQuery(urlInfosQuery(url, culture));
    } catch (error) {
      if (latest.current === next) setFailure({ error, address });
      return;
    }
    if (latest.current !== next) return;
    const target = withView(url, { layout: view.layout });
    // One action, so that the change gives way in the very render that shows its address. Two transitions
    // may land in either order, and a click between them would build on the search before.
    startTransition(async () => {
      await navigate(target, { replace: target === pathname + search });
      startTransition(() => setPending((current) => (current === next ? undefined : current)));
    });
  }

  const isChanging = (pending !== undefined && !failure) || results.isPlaceholderData;
  return { address, view, infos, results, parameters, change, isChanging, failure };
}
