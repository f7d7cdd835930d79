import { expect } from "@playwright/test";
import { type Account, inSeconds, LIGHT_VEHICLES, type Market } from "./market.ts";
import type { Server } from "./server.ts";
import { staffOf } from "./staff.ts";

const AT_ONCE = 25;

async function forEach<Item, Result>(items: Item[], task: (item: Item, rank: number) => Promise<Result>) {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += AT_ONCE) {
    const some = items.slice(start, start + AT_ONCE);
    results.push(...(await Promise.all(some.map((item, rank) => task(item, start + rank)))));
  }
  return results;
}

/** A day that has just closed, with one lot for each of these winners. The lots cost 1,000 €, 1,010 € and so on. */
export async function closedDay(server: Server, market: Market, winners: Account[], changes: object = {}) {
  const { seller } = staffOf(server);
  const startMs = Date.now();
  const lots = await forEach(winners, async (winner, rank) => {
    const [name, startPrice] = [`Fourgon fictif ${rank + 1}`, 1000 + 10 * rank];
    const terms = { startPrice, bidStep: 100, slidingSeconds: 0, endDate: inSeconds(3600) };
    const lot = { name, categoryId: LIGHT_VEHICLES, publish: true, ...terms, ...changes };
    const { productId } = await seller("POST", "/api/seller/products", lot);
    return { productId, name, path: "", startPrice, winner };
  });
  // A bid fixes the end, so the bids must beat it. They cost less than making the lots, however busy the machine.
  const seconds = 5 + (3 * (Date.now() - startMs)) / 1000;
  const { saleDayId } = await seller("POST", "/api/seller/sale-days", {
    title: "Parc fictif",
    firstEndDate: inSeconds(seconds),
    intervalSeconds: 0,
    productIds: lots.map(({ productId }) => productId),
  });
  await forEach(lots, (lot) => market.bid(lot.winner, lot, lot.startPrice));
  const awarded = async () => (await seller("GET", `/api/seller/awards?take=1&saleDayId=${saleDayId}`)).total;
  await expect.poll(awarded, { timeout: (seconds + 60) * 1000, intervals: [500] }).toBe(lots.length);
  return { saleDayId, lots };
}
