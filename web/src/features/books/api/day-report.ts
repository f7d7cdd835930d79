import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export type DayReport = Schemas["DayReport"];

const PROVISIONAL_MS = 30_000;

const of = (saleDayId: number, culture: string) => ({ path: { saleDayId }, query: { culture } });

export const useDayReport = (saleDayId: number, culture: string) =>
  useQuery({
    queryKey: useQueryKeys().console("dayReport", saleDayId, culture),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/seller/sale-days/{saleDayId}/report", { params: of(saleDayId, culture), signal })),
    refetchInterval: ({ state }) => Boolean(state.data?.openLots) && PROVISIONAL_MS,
  });

export const requestDayFile = (
  file: "report.pdf" | "papers.zip",
  saleDayId: number,
  culture: string,
  signal: AbortSignal,
) =>
  api.GET(`/api/seller/sale-days/{saleDayId}/${file}`, {
    params: of(saleDayId, culture),
    parseAs: "stream",
    signal,
  });
