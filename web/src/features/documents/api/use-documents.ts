import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { refreshedEvery } from "@/lib/api/query-client";

export const documentsKey = (clientId: number) => ["documents", clientId];

export function useDocuments(clientId: number) {
  return useQuery({
    queryKey: documentsKey(clientId),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/v2/clients/{clientId}/documents", { params: { path: { clientId } }, signal })),
    // For the outcome of their review.
    ...refreshedEvery(),
  });
}
