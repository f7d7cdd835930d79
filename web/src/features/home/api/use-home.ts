import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useFormats } from "@/lib/i18n/use-formats";

/** Long enough for Back to find the cards where they were. Their prices are live regardless. */
const FRESH_MS = 30_000;

type Call = {
  params: { query: { culture: string } };
  signal: AbortSignal;
};

function useHome<Home>(name: string, load: (call: Call) => Promise<Home>) {
  const { culture } = useFormats();
  return useQuery({
    queryKey: useQueryKeys().home(name, culture),
    queryFn: ({ signal }) => load({ params: { query: { culture } }, signal }),
    staleTime: FRESH_MS,
  });
}

export const useMainHome = () => useHome("main", (call) => unwrap(api.GET("/api/home/main", call)));

export const useEquipmentHome = () =>
  useHome("equipment", (call) => unwrap(api.GET("/api/home/equipment", call)));

export const useRealEstateHome = () =>
  useHome("real-estate", (call) => unwrap(api.GET("/api/home/real-estate", call)));
