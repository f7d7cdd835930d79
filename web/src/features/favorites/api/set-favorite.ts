import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

export function setFavorite(clientId: number, productId: number, wanted: boolean) {
  const request = { params: { path: { clientId } }, body: { clientId, productId } };
  return unwrap(
    wanted
      ? api.POST("/api/favorites/{clientId}/add", request)
      : api.DELETE("/api/v2/client-favorites/{clientId}", request),
  );
}
