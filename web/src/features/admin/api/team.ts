import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export const useTeam = () =>
  useQuery({
    queryKey: useQueryKeys().console("adminTeam"),
    queryFn: ({ signal }) => unwrap(api.GET("/api/admin/team", { signal })),
  });

export const setMarketplaceRole = (clientId: number, role: Schemas["MarketplaceRole"] | null) =>
  unwrap(api.PUT("/api/admin/clients/{clientId}/role", { params: { path: { clientId } }, body: { role } }));
