import { useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { SaleState } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { keepPreviousOf } from "@/lib/api/query-keys";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useOnChange } from "@/lib/use-on-change";

const PAGE_SIZE = 100;
/** However many bids come, each watcher asks this seldom. */
const REST_MS = 2000;

/** One page of the public history, newest first, kept in step with the sale. */
export function useHistory({ productId, version }: SaleState, page: number) {
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const queryKey = keys.history(productId, page);
  const params = { path: { productId }, query: { take: PAGE_SIZE, skip: (page - 1) * PAGE_SIZE } };

  // A hidden tab catches up when it is shown again, as every stale query does.
  useOnChange(version, REST_MS, async () => {
    if (!document.hidden) await refresh(queryClient, queryKey);
  });

  return useQuery({
    queryKey,
    queryFn: ({ signal }) => unwrap(api.GET("/api/sales/{productId}/bids", { params, signal })),
    placeholderData: keepPreviousOf(keys),
  });
}
