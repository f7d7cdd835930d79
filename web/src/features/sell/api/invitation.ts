import { useQuery } from "@tanstack/react-query";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { publicKeys } from "@/lib/api/query-keys";

export function useInvitation(token: string) {
  return useQuery({
    queryKey: publicKeys.invitation(token),
    queryFn: ({ signal }) =>
      unwrap(anonymousApi.GET("/api/invitations/{token}", { params: { path: { token } }, signal })),
    // Once accepted it is gone, and asking again would call the link invalid.
    staleTime: "static",
    gcTime: 0,
  });
}

export const acceptInvitation = (token: string, body: Schemas["Acceptance"] = {}) =>
  unwrap(api.POST("/api/invitations/{token}", { params: { path: { token } }, body }));
