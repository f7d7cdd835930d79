import { expect, type Request } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { apiOf } from "./support/api.ts";
import type { Market } from "./support/market.ts";
import { PHONE } from "./support/phone.ts";
import type { Tab } from "./support/tab.ts";
import { test } from "./support/test.ts";

const ON_A_BAD_LINK = { ...PHONE, expectedErrors: /ERR_FAILED|status of 40[49]/ };
const NOT_PLACED = "Votre enchère de 1 200 € n’a pas été placée.";
const CHECKING = "Nous vérifions votre enchère de 1 200 €";
const LOOK_UPS = "**/api/sales/*/bids/*";

/** A lot at 1,100 €, on which `me` was outbid by a rival with this maximum. */
async function outbidOnALot(market: Market, rivalMaximum = 1100) {
  const [me, lot] = [market.newBidder(), await market.newLot()];
  await market.bid(me, lot, 1000);
  await market.bid(market.newBidder(), lot, rivalMaximum, "auto");
  return { me, lot };
}

async function bidFromTheBar(tab: Tab): Promise<void> {
  await tab.bar.getByRole("button", { name: "Enchérir 1 200 €" }).click();
  await tab.confirm.click();
}

test("on a phone, a refused bid keeps the sheet open, which offers the next amount", async ({
  market,
  browserOf,
}) => {
  const { me, lot } = await outbidOnALot(market);
  const tab = await browserOf(me, ON_A_BAD_LINK);
  const overtake = () => market.bid(market.newBidder(), lot, 1500);
  await tab.page.route("**/bids", (route) => overtake().then(() => route.continue()), { times: 1 });
  await tab.watch(lot);

  await bidFromTheBar(tab);
  await expect(tab.dialog.getByText(NOT_PLACED)).toBeInViewport();
  await expect(tab.dialog).toContainText("Une autre enchère est arrivée avant la vôtre");
  await expectAccessible(tab.page);

  await tab.dialog.getByRole("button", { name: "Enchérir 1 600 €" }).click();
  await tab.confirm.click();
  await expect(tab.dialog).toBeHidden();
  await expect(tab.bar).toContainText("En tête");
});

test("on a phone, a bid that is beaten at once does not pass for a success", async ({
  market,
  browserOf,
}) => {
  const { me, lot } = await outbidOnALot(market, 5000);
  const tab = await browserOf(me, PHONE);
  await tab.watch(lot);

  await bidFromTheBar(tab);
  await expect(tab.dialog.getByText("avait déjà fixé un maximum au moins égal")).toBeInViewport();
  await expect(tab.dialog.getByRole("button", { name: "Enchérir 1 400 €" })).toBeEnabled();
});

test("on a phone, a cut bid is called not placed only once its request can no longer bind", async ({
  market,
  server,
  browserOf,
}) => {
  const { me, lot } = await outbidOnALot(market);
  const tab = await browserOf(me, ON_A_BAD_LINK);
  const cut: Request[] = [];
  await tab.page.route("**/bids", (route) => {
    cut.push(route.request());
    return route.abort();
  });
  await tab.watch(lot);

  await bidFromTheBar(tab);
  await expect(tab.dialog.getByText(CHECKING)).toBeInViewport();
  await expect(tab.dialog.getByText(NOT_PLACED)).toBeInViewport();

  const call = apiOf(server, me.accessToken.token);
  const delayed = call("POST", `/api/sales/${lot.productId}/bids`, cut[0]?.postDataJSON());
  await expect(delayed).rejects.toThrow("bid_expired");
  expect(cut[0]?.headers()).not.toHaveProperty("idempotency-key");
  expect(new Set(cut.map((request) => request.postData())).size).toBe(1);
});

for (const { fate, arrives, verdict, bidsCount } of [
  { fate: "arrived", arrives: true, verdict: "Votre enchère de 1 200 € est enregistrée.", bidsCount: 3 },
  { fate: "was lost", arrives: false, verdict: NOT_PLACED, bidsCount: 2 },
]) {
  test(`on a phone, a reload does not forget or repeat a bid that ${fate}`, async ({ market, browserOf }) => {
    const { me, lot } = await outbidOnALot(market);
    const tab = await browserOf(me, ON_A_BAD_LINK);
    let reloaded = false;
    let repeats = 0;
    await tab.page.route("**/bids", async (route) => {
      if (reloaded) repeats++;
      if (arrives) await route.fetch();
      await route.abort();
    });
    await tab.page.route(LOOK_UPS, (route) => route.abort());
    await tab.watch(lot);
    await bidFromTheBar(tab);
    await expect(tab.page.getByText(CHECKING).first()).toBeVisible();

    await tab.page.reload();
    reloaded = true;
    await expect(tab.toasts.getByText(CHECKING)).toBeInViewport();
    await expect(tab.submit).toBeDisabled();
    await tab.page.unroute(LOOK_UPS);
    await expect(tab.toasts.getByText(verdict)).toBeInViewport();
    expect(repeats).toBe(0);
    expect(await market.sale(lot)).toMatchObject({ bidsCount });
  });
}

test("on My bids, the verdict on a bid whose sheet was closed still comes into view", async ({
  market,
  browserOf,
}) => {
  const { me, lot } = await outbidOnALot(market);
  const tab = await browserOf(me, ON_A_BAD_LINK);
  const sent = new Promise<() => Promise<void>>((resolve) => {
    void tab.page.route("**/bids", (route) => resolve(() => route.continue()));
  });
  await tab.page.goto("/mon-compte/mes-encheres");
  const row = tab.item(lot);
  await row.getByRole("button", { name: "Enchérir" }).click();
  await row.getByRole("button", { name: "1 200 €" }).click();
  await tab.confirm.click();
  const letThrough = await sent;
  await tab.dialog.getByRole("button", { name: "Fermer" }).click();

  await market.bid(market.newBidder(), lot, 1500);
  await letThrough();
  await expect(tab.toasts.getByText(NOT_PLACED)).toBeInViewport();
});
