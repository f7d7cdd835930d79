import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export function useApiKeys() {
  return useQuery({
    queryKey: useQueryKeys().console("apiKeys"),
    queryFn: ({ signal }) => unwrap(api.GET("/api/seller/api-keys", { signal })),
  });
}

export const createApiKey = (body: Schemas["ApiKeyForm"]) =>
  unwrap(api.POST("/api/seller/api-keys", { body }));

export const revokeApiKey = (keyId: number) =>
  unwrap(api.DELETE("/api/seller/api-keys/{keyId}", { params: { path: { keyId } } }));
