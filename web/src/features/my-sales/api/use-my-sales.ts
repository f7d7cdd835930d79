import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useLoginId } from "@/lib/session/use-login-id";

const LISTS = {
  ongoing: "/api/my-sales",
  all: "/api/my-sales/all",
  favorites: "/api/my-sales/favorites",
} as const;

export type ListName = keyof typeof LISTS | "realEstate" | "won" | "favoritePages";

export const listKey = (list: ListName) => ["my-sales", list];

interface Options {
  enabled?: boolean;
  staleTime?: number;
  refetchInterval?: number | false;
}

/** One of the lists that come whole. */
export function useMySales(list: keyof typeof LISTS, options: Options = {}) {
  return useQuery({
    queryKey: [...listKey(list), useLoginId()],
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
    queryKey: [...listKey("realEstate"), useLoginId()],
    queryFn: ({ signal }) => fetchPropertySales(signal),
    refetchOnMount: "always",
  });
}
