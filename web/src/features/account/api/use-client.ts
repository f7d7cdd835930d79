import { skipToken, useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useSiteConfig } from "@/lib/api/site-config";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useUser } from "./use-user";

export const fetchClient = (clientId: number, signal?: AbortSignal) =>
  unwrap(api.GET("/api/v2/clients/{clientId}", { params: { path: { clientId } }, signal }));

/** The user's whole record, of which his claims are a summary. */
export function useClientQuery() {
  const clientId = useUser()?.user_id;
  return useQuery({
    queryKey: useQueryKeys().client(),
    queryFn: clientId ? ({ signal }) => fetchClient(clientId, signal) : skipToken,
  });
}

export function useIsVip(): boolean {
  const activated = useSiteConfig()?.flags.vip ?? false;
  return Boolean(useClientQuery().data?.isVip) && activated;
}
