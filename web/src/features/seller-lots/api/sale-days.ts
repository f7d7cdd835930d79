import { keepPreviousData, queryOptions, useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import type { QueryKeys } from "@/lib/api/query-keys";
import { useQueryKeys } from "@/lib/api/use-query-keys";

const at = (saleDayId: number) => ({ params: { path: { saleDayId } } });

export const useSaleDays = () =>
  useQuery({
    queryKey: useQueryKeys().console("saleDays"),
    queryFn: () => unwrap(api.GET("/api/seller/sale-days")),
  });

export const fetchSaleDay = (saleDayId: number) =>
  unwrap(api.GET("/api/seller/sale-days/{saleDayId}", at(saleDayId)));

export const saleDayQuery = (keys: QueryKeys, saleDayId: number) =>
  queryOptions({
    queryKey: keys.console("saleDay", saleDayId),
    queryFn: () => fetchSaleDay(saleDayId),
    // A form starts from this answer, so it must never be an old one.
    gcTime: 0,
  });

export const changeSaleDay = (saleDayId: number, body: Schemas["SaleDayChange"]) =>
  unwrap(api.PUT("/api/seller/sale-days/{saleDayId}", { ...at(saleDayId), body }));

export const removeSaleDay = (saleDayId: number) =>
  unwrap(api.DELETE("/api/seller/sale-days/{saleDayId}", at(saleDayId)));

/** How many of the seller's lots match, in all and by town. */
export const useLotCount = (filter: { stage: Schemas["Stage"]; saleDayId: number; town?: string }) =>
  useQuery({
    queryKey: useQueryKeys().console("lotCount", filter),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/seller/products", { params: { query: { ...filter, take: 1 } }, signal })),
    select: ({ total, facets }) => ({ total, towns: facets?.towns ?? [] }),
    placeholderData: keepPreviousData,
  });
