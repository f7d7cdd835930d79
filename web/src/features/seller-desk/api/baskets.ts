import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";
import { readAwards, remindBuyers } from "./awards";
import { outcomesOf } from "./tally";

export type Basket = Schemas["BasketSummary"];

export const useBaskets = (search: { isDue?: boolean; saleDayId?: number }) =>
  useLoadedList(
    ["baskets", search],
    (paging, signal) =>
      unwrap(api.GET("/api/seller/baskets", { params: { query: { ...paging, ...search } }, signal })),
    { live: true },
  );

/** All their unpaid lots go in one request, so that a buyer with several baskets gets one mail. */
export async function remindOfBaskets(baskets: Basket[]) {
  const ids = new Set(baskets.map(({ id }) => id));
  const basketId = ids.size === 1 ? baskets[0]?.id : undefined;
  const unpaid = await readAwards({ status: "awaiting_payment", basketId });
  const awards = unpaid.filter(({ purchase }) => ids.has(purchase.basketId));
  return outcomesOf(await remindBuyers(awards), ({ id }: Basket) =>
    awards.filter(({ purchase }) => purchase.basketId === id).map(({ purchase }) => purchase.productId),
  );
}
