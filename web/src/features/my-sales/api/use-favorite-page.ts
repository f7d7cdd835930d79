import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { listKey } from "./use-my-sales";

const PAGE_SIZE = 12;

/** Not fetched again as hearts are pressed, so that one pressed by mistake can be pressed again. */
export function useFavoritePage(clientId: number, page: number) {
  const params = { path: { clientId, page, size: PAGE_SIZE } };
  return useQuery({
    queryKey: [...listKey("favoritePages"), clientId, page],
    queryFn: ({ signal }) =>
      unwrap(
        api.GET("/api/v2/clients-favorites-products/{clientId}/favorites/{page}/{size}", { params, signal }),
      ),
  });
}
