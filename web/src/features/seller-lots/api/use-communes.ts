import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export function useCommunes(q: string) {
  const enabled = q.length >= 2;
  const { data } = useQuery({
    queryKey: useQueryKeys().communes(q),
    queryFn: () => unwrap(api.GET("/api/communes", { params: { query: { q } } })),
    enabled,
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (enabled && data) || [];
}
