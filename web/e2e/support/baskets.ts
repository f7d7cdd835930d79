import { expect } from "@playwright/test";
import type { Schemas } from "../../src/lib/api/models.ts";
import { apiOf } from "./api.ts";
import { type Account, inSeconds, type Lot, type Market } from "./market.ts";
import type { Server } from "./server.ts";
import { staffOf } from "./staff.ts";

type Basket = Schemas["Basket"];

const AFTER_JOBS = { timeout: 60_000 };

/** Closes lots that have no bid yet, with this buyer's at 1,000 €. */
export async function winLots(market: Market, buyer: Account, lots: Lot[]): Promise<void> {
  for (const lot of lots) {
    await market.endIn(lot, 8);
    await market.bid(buyer, lot, 1000);
  }
  for (const lot of lots)
    await expect.poll(async () => (await market.sale(lot)).status, AFTER_JOBS).toBe("Finished");
}

/** The basket of a lot that he has won, as it stands. */
export async function basketOf(
  server: Server,
  { accessToken }: Account,
  { productId }: Lot,
): Promise<Basket> {
  const buyer = apiOf(server, accessToken.token);
  const { purchase } = await buyer("GET", `/api/v2/payment/products/${productId}`);
  return buyer("GET", `/api/v2/payment/baskets/${purchase.basketId}`);
}

/** The same, once it is invoiced. */
export async function invoicedBasketOf(server: Server, buyer: Account, lot: Lot): Promise<Basket> {
  await expect
    .poll(async () => (await basketOf(server, buyer, lot)).summary.lotsToInvoice, AFTER_JOBS)
    .toBe(0);
  return basketOf(server, buyer, lot);
}

/** Has the seller record a transfer for this lot's basket: of all that is due, unless an amount is given. */
export async function payBasket(server: Server, buyer: Account, lot: Lot, amount?: number): Promise<Basket> {
  const { summary } = await invoicedBasketOf(server, buyer, lot);
  await staffOf(server).seller("POST", "/api/seller/transfers", {
    date: inSeconds(0).slice(0, 10),
    amount: amount ?? summary.amountDue,
    to: { basketIds: [summary.id] },
  });
  return basketOf(server, buyer, lot);
}
