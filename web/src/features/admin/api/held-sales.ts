import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

const LARGEST_PAGE = 200;

export const useHeldSales = () =>
  useLoadedList(
    ["adminHeldSales"],
    (query, signal) => unwrap(api.GET("/api/admin/sales/held", { params: { query }, signal })),
    { live: true },
  );

export async function fetchHeldSaleIds(): Promise<number[]> {
  const productIds: number[] = [];
  for (let page = 1; ; page++) {
    const query = { take: LARGEST_PAGE, skip: (page - 1) * LARGEST_PAGE };
    const { value, totalPage } = await unwrap(api.GET("/api/admin/sales/held", { params: { query } }));
    productIds.push(...value.map(({ productId }) => productId));
    if (page >= totalPage) return productIds;
  }
}

/** Without `productIds`, this and the next take every held sale. */
export const reopenSales = (body: { productIds?: number[]; seconds: number; reason: string }) =>
  unwrap(api.POST("/api/admin/sales/reopen", { body }));

export const closeSales = (body: { productIds?: number[]; reason: string }) =>
  unwrap(api.POST("/api/admin/sales/close", { body }));
