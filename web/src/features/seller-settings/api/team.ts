import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export function useTeam() {
  return useQuery({
    queryKey: useQueryKeys().console("sellerTeam"),
    queryFn: ({ signal }) => unwrap(api.GET("/api/seller/staff", { signal })),
  });
}

export const inviteColleague = (body: Schemas["StaffInvitation"]) =>
  unwrap(api.POST("/api/seller/staff", { body }));

export const changeRole = (memberId: number, role: Schemas["SellerRole"]) =>
  unwrap(api.PUT("/api/seller/staff/{memberId}", { params: { path: { memberId } }, body: { role } }));

/** Takes back an invitation too. */
export const removeColleague = (email: string) =>
  unwrap(api.DELETE("/api/seller/staff", { params: { query: { email } } }));
