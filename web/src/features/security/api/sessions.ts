import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export function useSessions(clientId: number) {
  return useQuery({
    queryKey: useQueryKeys().client("sessions"),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/v2/clients/{clientId}/sessions", { params: { path: { clientId } }, signal })),
  });
}

export const endSession = (clientId: number, sessionId: number) =>
  unwrap(
    api.DELETE("/api/v2/clients/{clientId}/sessions/{sessionId}", {
      params: { path: { clientId, sessionId } },
    }),
  );

export const endOtherSessions = (clientId: number) =>
  unwrap(api.DELETE("/api/v2/clients/{clientId}/sessions", { params: { path: { clientId } } }));
