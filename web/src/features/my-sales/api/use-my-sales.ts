import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

const LISTS = {
  ongoing: "/api/my-sales",
  all: "/api/my-sales/all",
  favorites: "/api/my-sales/favorites",
} as const;

interface Options {
  enabled?: boolean;
  staleTime?: number;
  refetchInterval?: number | false;
}

/** One of the lists that come whole. */
export function useMySales(list: keyof typeof LISTS, options: Options = {}) {
  return useQuery({
    queryKey: useQueryKeys().mySales(list),
    queryFn: ({ signal }) => unwrap(api.GET(LISTS[list], { signal })),
    // Bids placed from other pages change them all.
    refetchOnMount: "always",
    ...options,
  });
}

const fetchPropertySales = (signal: AbortSignal) =>
  unwrap(api.GET("/api/my-sales/real-estate/me", { signal }));

export type PropertySale = Awaited<ReturnType<typeof fetchPropertySales>>[number];

export function usePropertySales() {
  return useQuery({
    queryKey: useQueryKeys().mySales("realEstate"),
    queryFn: ({ signal }) => fetchPropertySales(signal),
    refetchOnMount: "always",
  });
}
