import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import { publicKeys } from "@/lib/api/query-keys";

/** The communes that a name, a former name or a postcode may mean. Nothing is asked without one. */
export function useCommunes(q: string | undefined) {
  return useQuery({
    queryKey: publicKeys.communes(q),
    queryFn: q ? () => unwrap(anonymousApi.GET("/api/communes", { params: { query: { q } } })) : skipToken,
    placeholderData: q ? keepPreviousData : undefined,
    staleTime: Number.POSITIVE_INFINITY,
  });
}
