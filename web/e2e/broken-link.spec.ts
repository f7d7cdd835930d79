import { expect } from "@playwright/test";
import { inSeconds } from "./support/market.ts";
import { test } from "./support/test.ts";

const POLLING = "Actualisé toutes les 3 s";
const SOCKET_FAILED = /^WebSocket connection to/;

for (const fault of ["blocked", "silent"] as const) {
  test(`with sockets ${fault}, price and toast come by polling, then push returns`, async ({
    market,
    browserOf,
    relay,
  }) => {
    // Near its end, so that a silence is found in 8 s rather than 23.
    const lot = await market.newLot({ endDate: inSeconds(115), slidingSeconds: 0 });
    const [me, rival] = [market.newBidder(), market.newBidder()];
    const tab = await browserOf(me, { baseURL: relay.url, expectedErrors: SOCKET_FAILED });
    await market.bid(me, lot, 1000);
    await tab.watch(lot);

    relay.setSockets(fault);
    await market.bid(rival, lot, 1100);
    await expect(tab.toasts).toContainText("1 100 € TTC");
    await expect(tab.price).toHaveText("1 100 €");
    await expect(tab.indicator).toHaveText(POLLING);
    await tab.toasts.getByRole("button", { name: "Fermer" }).click();

    relay.setSockets("open");
    await expect(tab.indicator).toHaveText("En direct");
    tab.polls.length = 0;
    await market.bid(rival, lot, 9000, "auto");
    await market.bid(market.newBidder(), lot, 2000);
    await expect(tab.price).toHaveText("2 100 €");
    await tab.page.waitForTimeout(3500);
    expect(tab.polls).toEqual([]);
    await expect(tab.toasts).toHaveCount(0);
  });
}

test("a browser that never gets a socket can bid, and is told on any page", async ({
  market,
  browserOf,
  relay,
}) => {
  const lot = await market.newLot({ endDate: inSeconds(1800) });
  relay.setSockets("blocked");
  const tab = await browserOf(market.newBidder(), { baseURL: relay.url, expectedErrors: SOCKET_FAILED });
  await tab.page.goto(lot.path);
  await expect(tab.indicator).toHaveText(POLLING);
  await expect(tab.countdown).toHaveText(/^2\d\smin/);
  await tab.bid("1000");

  await tab.page.goto("/informations/politique-cookie");
  await expect(tab.page.getByRole("heading", { level: 1 })).toHaveText("Cookies");
  await market.bid(market.newBidder(), lot, 1100);
  await expect(tab.toasts).toContainText(lot.name);
});

test("what a quiet sale did during a drop comes with the next socket", async ({
  market,
  browserOf,
  relay,
}) => {
  const lot = await market.newLot();
  const me = market.newBidder();
  const tab = await browserOf(me, { baseURL: relay.url, expectedErrors: /^WebSocket|ERR_FAILED/ });
  await market.bid(me, lot, 1000);
  await tab.watch(lot);
  await tab.amount.fill("3000");

  // Requests fail to the end of the test, so whatever arrives has come by the socket.
  await tab.page.route("**/api/**", (route) => route.abort());
  relay.setSockets("blocked");
  await expect(tab.indicator).toHaveText("Hors ligne");
  await expect(tab.submit).toBeDisabled();
  await market.bid(market.newBidder(), lot, 1100);

  relay.setSockets("open");
  await expect(tab.toasts).toContainText("1 100 € TTC");
  await expect(tab.price).toHaveText("1 100 €");
  await expect(tab.amount).toHaveValue("3000");
  await expect(tab.submit).toBeEnabled();
});

test("a late poll does not overwrite a newer push", async ({ market, browserOf, relay }) => {
  const lot = await market.newLot({ endDate: inSeconds(1800) });
  const tab = await browserOf(null, { baseURL: relay.url, expectedErrors: SOCKET_FAILED });
  await tab.watch(lot);
  // The page gives a poll up after 5 s, and this one must still count when it is let through.
  await tab.page.evaluate(() => {
    AbortSignal.timeout = () => new AbortController().signal;
  });
  const heldPoll = new Promise<() => Promise<void>>((resolve) => {
    void tab.page.route("**/api/sales?*", async (route) => {
      const response = await route.fetch();
      resolve(() => route.fulfill({ response }));
    });
  });

  await market.bid(market.newBidder(), lot, 1100);
  relay.setSockets("blocked");
  const letThrough = await heldPoll;
  relay.setSockets("open");
  await market.bid(market.newBidder(), lot, 1200);
  await expect(tab.price).toHaveText("1 200 €");

  await Promise.all([
    tab.page.waitForEvent("requestfinished", (sent) => sent.url().includes("?productIds")),
    letThrough(),
  ]);
  await expect(tab.countdown).not.toHaveText(await tab.countdown.innerText());
  await expect(tab.price).toHaveText("1 200 €");
});

test("a confirmation that goes offline sends nothing, then or later", async ({ market, browserOf }) => {
  const lot = await market.newLot();
  const tab = await browserOf(market.newBidder(), { expectedErrors: /^WebSocket|ERR_INTERNET_DISCONNECTED/ });
  await tab.watch(lot);
  await tab.draft("1200");

  await tab.page.context().setOffline(true);
  await expect(tab.dialog).toContainText("Vous êtes hors ligne");
  await expect(tab.confirm).toBeDisabled();
  await tab.page.context().setOffline(false);
  await expect(tab.confirm).toBeEnabled();
  expect(await market.sale(lot)).toMatchObject({ bidsCount: 0 });
});
