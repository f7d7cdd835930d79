import { expect } from "@playwright/test";
import { expectFiveTabsToStayIn } from "./support/five-tabs.ts";
import { test } from "./support/test.ts";

test.use({ serverSettings: { ENCAN_AUTH__ACCESS_TOKEN_SECONDS: "5" } });

/** So short a token can expire on its way; the page then renews it and asks again. */
const expectedErrors = /status of 401/;

test("five tabs cross expiry together and all stay in", async ({ market, browserOf }) => {
  const first = await browserOf(await market.newMember(), { expectedErrors });
  await expectFiveTabsToStayIn(
    first,
    market,
    () => JSON.parse(localStorage["token-vnext"]).accessToken.token,
  );
});

test("a tab that slept past expiry hears of the outbid that it missed", async ({ market, browserOf }) => {
  const lot = await market.newLot();
  const tab = await browserOf(await market.newMember(), { expectedErrors });
  await tab.watch(lot);
  await tab.bid("1000");

  // Stopped in the debugger, the page runs no timer and reads no frame, as on a sleeping device.
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send("Debugger.enable");
  const paused = new Promise((resolve) => devtools.once("Debugger.paused", resolve));
  await devtools.send("Debugger.pause");
  await paused;
  // Whatever token the page last got has expired by the time that a later one has.
  const later = await market.newMember();
  await expect.poll(() => market.accepts(later.accessToken.token)).toBe(false);
  await market.bid(market.newBidder(), lot, 1100);
  await devtools.send("Debugger.resume");

  await expect(tab.toasts).toContainText("1 100 € TTC");
  await tab.bid("1200");
  await market.bid(market.newBidder(), lot, 1300);
  await expect(tab.toasts).toContainText("1 300 € TTC");
});
