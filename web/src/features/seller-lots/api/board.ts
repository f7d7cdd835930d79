import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { LotFilter } from "./lot-table";
import { batchOf, type NamedLot } from "./models";

export const fetchBoard = (query: LotFilter & { take: number; skip?: number }) =>
  unwrap(api.GET("/api/seller/products", { params: { query } }));

export const discardLots = (lots: Pick<NamedLot, "productId" | "revision">[]) =>
  unwrap(api.POST("/api/seller/discards", { body: batchOf(lots) }));

export const requestResults = (culture: string, saleDayId?: number) =>
  api.GET("/api/seller/results.csv", { params: { query: { culture, saleDayId } }, parseAs: "blob" });
