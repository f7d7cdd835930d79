import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

const PAGE_SIZE = 12;

/** Not fetched again as hearts are pressed, so that one pressed by mistake can be pressed again. */
export function useFavoritePage(clientId: number, page: number) {
  const params = { path: { clientId, page, size: PAGE_SIZE } };
  return useQuery({
    queryKey: useQueryKeys().mySales("favoritePages", page),
    queryFn: ({ signal }) =>
      unwrap(
        api.GET("/api/v2/clients-favorites-products/{clientId}/favorites/{page}/{size}", { params, signal }),
      ),
  });
}
