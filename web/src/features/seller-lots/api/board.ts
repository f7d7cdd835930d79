import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { batchOf, type NamedLot, namedLot, type Stage } from "./models";

/** The most that the server takes in one batch. */
export const LARGEST_SELECTION = 1000;
const LARGEST_PAGE = 200;

export interface BoardFilter {
  stage?: Stage;
  q?: string;
  saleDayId?: number;
}

export const fetchBoard = (query: BoardFilter & { take: number; skip?: number }) =>
  unwrap(api.GET("/api/seller/products", { params: { query } }));

export async function fetchSelection(filter: BoardFilter): Promise<NamedLot[]> {
  const lots: NamedLot[] = [];
  for (let skip = 0; skip < LARGEST_SELECTION; skip += LARGEST_PAGE) {
    const page = await fetchBoard({ ...filter, take: LARGEST_PAGE, skip });
    lots.push(...page.value.map(namedLot));
    if (lots.length >= page.total) break;
  }
  return lots;
}

export const publishLots = (lots: Pick<NamedLot, "productId" | "revision">[]) =>
  unwrap(api.POST("/api/seller/publications", { body: batchOf(lots) }));

export const discardLots = (lots: Pick<NamedLot, "productId" | "revision">[]) =>
  unwrap(api.POST("/api/seller/discards", { body: batchOf(lots) }));

export const requestResults = (culture: string, saleDayId?: number) =>
  api.GET("/api/seller/results.csv", { params: { query: { culture, saleDayId } }, parseAs: "blob" });
