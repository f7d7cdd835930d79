import { expect } from "@playwright/test";
import { paths } from "../../src/lib/paths.ts";
import { inSeconds, type Lot, type Market } from "./market.ts";
import type { Server } from "./server.ts";
import { staffOf } from "./staff.ts";

/** A sale day of new lots, which close a minute apart from an hour on unless its `form` says otherwise. */
export async function newDayOfLots(server: Server, market: Market, count: number, form: object = {}) {
  const lots: Lot[] = await Promise.all(Array.from({ length: count }, () => market.newLot()));
  const { saleDayId: id } = await staffOf(server).seller("POST", "/api/seller/sale-days", {
    title: "Journée fictive",
    firstEndDate: inSeconds(3600),
    intervalSeconds: 60,
    productIds: lots.map(({ productId }) => productId),
    ...form,
  });
  return { id: id as number, path: paths.saleDay(id), lots };
}

/** A lot of a sale day that ended with no bid, and takes offers. It can be bought at its starting price, 1,000 €. */
export async function newUnsoldLot(server: Server, market: Market): Promise<Lot & { dayPath: string }> {
  const { seller } = staffOf(server);
  const {
    path: dayPath,
    lots: [lot],
  } = await newDayOfLots(server, market, 1);
  await market.endIn(lot, 2);
  await expect.poll(async () => (await market.sale(lot)).status).toBe("Finished");
  const action = { offerAfterSale: { hours: 24, buyNow: { set: 1000 } } };
  await seller("POST", "/api/seller/lot-actions", { action, lots: { productIds: [lot.productId] } });
  await expect
    .poll(async () => (await seller("GET", `/api/products/${lot.productId}/after-sale`)).open)
    .not.toBeNull();
  return { ...lot, dayPath };
}
