import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import type { SaleDayPlan } from "./models";

export const useSaleDays = () =>
  useQuery({
    queryKey: useQueryKeys().console("saleDays"),
    queryFn: () => unwrap(api.GET("/api/seller/sale-days")),
  });

export const planSaleDay = (body: SaleDayPlan) => unwrap(api.POST("/api/seller/sale-days", { body }));

export const removeSaleDay = (saleDayId: number) =>
  unwrap(api.DELETE("/api/seller/sale-days/{saleDayId}", { params: { path: { saleDayId } } }));
