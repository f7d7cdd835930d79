import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { SaleDayPage } from "@/lib/api/models";

export function fetchSaleDay(saleDayId: number, signal?: AbortSignal): Promise<SaleDayPage> {
  return unwrap(api.GET("/api/sale-days/{saleDayId}", { params: { path: { saleDayId } }, signal }));
}
