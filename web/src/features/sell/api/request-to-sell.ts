import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";

export type SellerRequest = Schemas["SellerRequestForm"];

export const requestToSell = (body: SellerRequest) =>
  unwrap(anonymousApi.POST("/api/seller-requests", { body }));
