import { queryOptions } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { QueryKeys } from "@/lib/api/query-keys";
import type { CorrectionForm, LotForm } from "./models";

const at = (productId: number) => ({ params: { path: { productId } } });

export const fetchLot = (productId: number) =>
  unwrap(api.GET("/api/seller/products/{productId}", at(productId)));

export const lotQuery = (keys: QueryKeys, productId: number) =>
  queryOptions({
    queryKey: keys.console("lot", productId),
    queryFn: () => fetchLot(productId),
    // A form starts from this answer, so it must never be an old one.
    gcTime: 0,
  });

export const createLot = (body: LotForm) => unwrap(api.POST("/api/seller/products", { body }));

export const correctLot = (productId: number, body: CorrectionForm) =>
  unwrap(api.PATCH("/api/seller/products/{productId}", { ...at(productId), body }));

export const publishLot = (productId: number, revision: number) =>
  unwrap(api.POST("/api/seller/products/{productId}/publish", { ...at(productId), body: { revision } }));

export const withdrawLot = (productId: number, reason: string) =>
  unwrap(api.POST("/api/seller/products/{productId}/withdraw", { ...at(productId), body: { reason } }));

export const relistLot = (productId: number) =>
  unwrap(api.POST("/api/seller/products/{productId}/relist", at(productId)));

export const requestMinutes = (productId: number, culture: string) =>
  api.GET("/api/seller/products/{productId}/minutes", {
    params: { path: { productId }, query: { culture } },
    parseAs: "blob",
  });
