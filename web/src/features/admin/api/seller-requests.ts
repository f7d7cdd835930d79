import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";
import type { SellerRequest } from "../models";

export const useSellerRequests = (status: SellerRequest["status"]) =>
  useLoadedList(["adminRequests", status], (paging, signal) =>
    unwrap(api.GET("/api/admin/seller-requests", { params: { query: { status, ...paging } }, signal })),
  );

export const closeSellerRequest = (requestId: number) =>
  unwrap(api.POST("/api/admin/seller-requests/{requestId}/close", { params: { path: { requestId } } }));
