import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";
import type { SellerForm, SellerRole } from "../models";

const ofSeller = (sellerId: number) => ({ path: { sellerId } });

export const useSellers = (q: string) =>
  useLoadedList(["adminSellers", q], (paging, signal) =>
    unwrap(api.GET("/api/admin/sellers", { params: { query: { q: q || undefined, ...paging } }, signal })),
  );

export const fetchSellerFile = (sellerId: number, signal?: AbortSignal) =>
  unwrap(api.GET("/api/admin/sellers/{sellerId}", { params: ofSeller(sellerId), signal }));

export const useSellerFile = (sellerId: number) =>
  useQuery({
    queryKey: useQueryKeys().console("adminSeller", sellerId),
    queryFn: ({ signal }) => fetchSellerFile(sellerId, signal),
  });

export const createSeller = (body: SellerForm) => unwrap(api.POST("/api/admin/sellers", { body }));

export const changeSeller = (sellerId: number, body: SellerForm) =>
  unwrap(api.PUT("/api/admin/sellers/{sellerId}", { params: ofSeller(sellerId), body }));

export const inviteStaff = (sellerId: number, body: Schemas["StaffInvitation"]) =>
  unwrap(api.POST("/api/admin/sellers/{sellerId}/staff", { params: ofSeller(sellerId), body }));

export const removeStaff = (sellerId: number, email: string) =>
  unwrap(
    api.DELETE("/api/admin/sellers/{sellerId}/staff", {
      params: { ...ofSeller(sellerId), query: { email } },
    }),
  );

export const setStaffRole = (sellerId: number, memberId: number, role: SellerRole) =>
  unwrap(
    api.PUT("/api/admin/sellers/{sellerId}/staff/{memberId}", {
      params: { path: { sellerId, memberId } },
      body: { role },
    }),
  );

export const decideOnBankChange = (sellerId: number, body: Schemas["BankDecision"]) =>
  unwrap(
    api.POST("/api/admin/sellers/{sellerId}/bank-account/decision", { params: ofSeller(sellerId), body }),
  );

export const useStatement = (sellerId: number) =>
  useLoadedList(["adminStatement", sellerId], async (query, signal) => {
    const params = { ...ofSeller(sellerId), query };
    const { balance, entries } = await unwrap(
      api.GET("/api/admin/sellers/{sellerId}/statement", { params, signal }),
    );
    return { ...entries, balance };
  });

export const requestStatementFile = (sellerId: number, culture: string) =>
  api.GET("/api/admin/sellers/{sellerId}/statement.csv", {
    params: { ...ofSeller(sellerId), query: { culture } },
    parseAs: "blob",
  });

export const recordPayout = (sellerId: number, body: Schemas["Payout"]) =>
  unwrap(api.POST("/api/admin/sellers/{sellerId}/payouts", { params: ofSeller(sellerId), body }));
