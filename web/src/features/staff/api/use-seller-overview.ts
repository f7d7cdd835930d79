import { useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export const CurrentOverview = createContext<Schemas["SellerOverview"] | null>(null);

export const fetchSellerOverview = (signal?: AbortSignal) =>
  unwrap(api.GET("/api/seller/overview", { signal }));

export function useSellerOverviewQuery() {
  return useQuery({
    queryKey: useQueryKeys().console("sellerOverview"),
    queryFn: ({ signal }) => fetchSellerOverview(signal),
    ...refreshedEvery(),
  });
}

export function useSellerOverview(): Schemas["SellerOverview"] {
  const overview = use(CurrentOverview);
  if (!overview) throw new Error("The seller's overview is known only within SellerLayout");
  return overview;
}
