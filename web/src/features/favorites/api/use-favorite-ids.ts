import { skipToken, useQuery } from "@tanstack/react-query";
import { useUser } from "@/features/account/api/use-user";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

/** Newest first. Loaded on first need, and again on coming back from another tab, where they may have changed. */
export function useFavoriteIds() {
  const clientId = useUser()?.user_id;
  return useQuery({
    queryKey: useQueryKeys().favoriteIds(),
    queryFn: clientId
      ? ({ signal }) =>
          unwrap(api.GET("/api/v2/client-favorites/{clientId}", { params: { path: { clientId } }, signal }))
      : skipToken,
    refetchOnMount: false,
    retryOnMount: false,
  });
}
