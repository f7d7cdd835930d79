import { useQuery } from "@tanstack/react-query";
import type { Schemas } from "@/features/console/api/schemas";
import { consoleKey } from "@/features/console/api/use-console-mutation";
import { usePagedList } from "@/features/console/use-paged-list";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

export const useClients = (filter: { q?: string; isVip?: boolean; blacklisted?: boolean }) =>
  usePagedList(["adminClients", filter], (paging, signal) =>
    unwrap(api.GET("/api/admin/clients", { params: { query: { ...filter, ...paging } }, signal })),
  );

export const useClientFile = (clientId: number) =>
  useQuery({
    queryKey: consoleKey("adminClient", clientId),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/admin/clients/{clientId}", { params: { path: { clientId } }, signal })),
  });

export const decideOnClient = (clientId: number, body: Schemas["ClientDecision"]) =>
  unwrap(api.PATCH("/api/admin/clients/{clientId}", { params: { path: { clientId } }, body }));
