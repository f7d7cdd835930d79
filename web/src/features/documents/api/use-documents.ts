import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export function useDocuments(clientId: number) {
  return useQuery({
    queryKey: useQueryKeys().documents(),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/v2/clients/{clientId}/documents", { params: { path: { clientId } }, signal })),
    // For the outcome of their review.
    ...refreshedEvery(),
  });
}
