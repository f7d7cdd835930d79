import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

export const useClients = (
  filter: { q?: string; isVip?: boolean; blacklisted?: boolean },
  { enabled = true } = {},
) =>
  useLoadedList(
    ["adminClients", filter],
    (paging, signal) =>
      unwrap(api.GET("/api/admin/clients", { params: { query: { ...filter, ...paging } }, signal })),
    { enabled },
  );

export const useClientFile = (clientId: number) =>
  useQuery({
    queryKey: useQueryKeys().console("adminClient", clientId),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/admin/clients/{clientId}", { params: { path: { clientId } }, signal })),
  });

export const decideOnClient = (clientId: number, body: Schemas["ClientDecision"]) =>
  unwrap(api.PATCH("/api/admin/clients/{clientId}", { params: { path: { clientId } }, body }));

export const exportClient = (clientId: number) =>
  unwrap(api.GET("/api/admin/clients/{clientId}/export", { params: { path: { clientId } } }));

export const eraseClient = (clientId: number) =>
  unwrap(api.POST("/api/admin/clients/{clientId}/erase", { params: { path: { clientId } } }));

export const resetSecondFactors = (clientId: number) =>
  unwrap(api.DELETE("/api/admin/clients/{clientId}/second-factors", { params: { path: { clientId } } }));
