import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

/** Only the lots on screen are pushed, and not the day itself. */
export const DAY_POLL_MS = 30_000;

export function useSaleDay(saleDayId: number) {
  return useQuery({
    queryKey: useQueryKeys().saleDay(saleDayId, "page"),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/sale-days/{saleDayId}", { params: { path: { saleDayId } }, signal })),
    ...refreshedEvery(DAY_POLL_MS),
  });
}
