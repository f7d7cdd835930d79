import { useQuery } from "@tanstack/react-query";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { fetchSaleDay } from "./fetch-sale-day";

/** Only the lots on screen are pushed, and not the day itself. */
export const DAY_POLL_MS = 30_000;

export function useSaleDay(saleDayId: number) {
  return useQuery({
    queryKey: useQueryKeys().saleDay(saleDayId, "page"),
    queryFn: ({ signal }) => fetchSaleDay(saleDayId, signal),
    ...refreshedEvery(DAY_POLL_MS),
  });
}
