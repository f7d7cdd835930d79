import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

const PATH = "/api/sales/{productId}/authorization";
const RETRY_MS = 5000;

export function useAuthorization(productId: number, enabled: boolean) {
  return useQuery({
    queryKey: useQueryKeys().authorization(productId),
    queryFn: ({ signal }) => unwrap(api.GET(PATH, { params: { path: { productId } }, signal })),
    enabled,
    refetchInterval: ({ state }) => state.status === "error" && RETRY_MS,
  }).data;
}

export const requestAuthorization = (productId: number, message: string) =>
  unwrap(api.POST(PATH, { params: { path: { productId } }, body: { message } }));
