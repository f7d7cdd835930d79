import { useQuery } from "@tanstack/react-query";
import { DAY_POLL_MS } from "@/features/catalogue/api/use-sale-day";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { SaleDayPage, Schemas } from "@/lib/api/models";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export type Sequel = Schemas["Sequel"];

const byLot = (lots: Schemas["LotSequel"][]) => new Map(lots.map((lot) => [lot.productId, lot.sequel]));

/** By lot, what followed its close: it takes offers, was sold by agreement or was relisted. */
export function useSequels({ id: saleDayId, openLotsCount, lotsCount, isPublished }: SaleDayPage) {
  return useQuery({
    queryKey: useQueryKeys().saleDay(saleDayId, "sequels"),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/sale-days/{saleDayId}/after-sales", { params: { path: { saleDayId } }, signal })),
    select: byLot,
    ...refreshedEvery(DAY_POLL_MS),
    enabled: isPublished && openLotsCount < lotsCount,
  }).data;
}
