import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useLoginId } from "@/lib/session/use-login-id";
import { useRefreshOnNotice } from "@/live/use-refresh-on-notice";

const PATH = "/api/sales/{productId}/authorization";
const RETRY_MS = 5000;

export const authorizationKey = (productId: number) => ["authorization", productId];

export function useAuthorization(productId: number, enabled: boolean) {
  useRefreshOnNotice(authorizationKey(productId), productId);
  return useQuery({
    queryKey: [...authorizationKey(productId), useLoginId()],
    queryFn: ({ signal }) => unwrap(api.GET(PATH, { params: { path: { productId } }, signal })),
    enabled,
    refetchInterval: ({ state }) => state.status === "error" && RETRY_MS,
  }).data;
}

export const requestAuthorization = (productId: number, message: string) =>
  unwrap(api.POST(PATH, { params: { path: { productId } }, body: { message } }));
