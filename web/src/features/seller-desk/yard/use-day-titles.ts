import { useQuery } from "@tanstack/react-query";
import { useDuties } from "@/features/staff/public/duties";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import type { YardLot } from "../api/pick-ups";

/** The seller's days by id. The yard's role cannot list them, and knows only those whose lots wait. */
export function useDayTitles(waiting: YardLot[]): Map<number, string> {
  const { data = [] } = useQuery({
    queryKey: useQueryKeys().console("saleDays"),
    queryFn: () => unwrap(api.GET("/api/seller/sale-days")),
    enabled: useDuties().may("seeLots"),
  });
  const days = [...waiting.flatMap(({ purchase }) => purchase.saleDay ?? []), ...data];
  return new Map(days.map(({ id, title }) => [id, title]));
}
