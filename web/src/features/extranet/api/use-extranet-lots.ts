import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

const PAGE_SIZE = 24;
/** For new lots and withdrawn invitations. Prices are pushed. */
const POLL_MS = 60_000;

export function useExtranetLots(slug: string, page: number) {
  const query = { take: PAGE_SIZE, skip: (page - 1) * PAGE_SIZE };
  return useQuery({
    queryKey: useQueryKeys().extranet(slug, page),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/sellers/{slug}/extranet", { params: { path: { slug }, query }, signal })),
    ...refreshedEvery(POLL_MS),
  });
}
