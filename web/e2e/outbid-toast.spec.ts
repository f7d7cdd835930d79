import { expect } from "@playwright/test";
import type { Lot } from "./support/market.ts";
import type { Tab } from "./support/tab.ts";
import { test } from "./support/test.ts";

/** Raises the `isOutbid` event, and waits until the page has fetched the lot. */
async function raise({ page }: Tab, { productId }: Lot): Promise<void> {
  const fetched = page.waitForEvent("requestfinished", (sent) =>
    sent.url().endsWith(`/product/${productId}`),
  );
  await page.evaluate((detail) => dispatchEvent(new CustomEvent("isOutbid", { detail })), { productId });
  await fetched;
}

test("it names the lot and its price, in every tab, and leads to the lot", async ({ market, browserOf }) => {
  const lot = await market.newLot();
  const me = market.newBidder();
  const { page, toasts } = await browserOf(me);
  const otherPage = await page.context().newPage();
  for (const each of [page, otherPage]) {
    await each.goto("/informations/politique-cookie");
    await expect(each.getByRole("button", { name: "Test bidder" })).toBeVisible();
  }
  await market.bid(me, lot, 1000);
  await market.bid(market.newBidder(), lot, 2500);

  await expect(otherPage.getByTestId("toast")).toContainText(lot.name);
  await expect(toasts).toHaveText(`Vous n'êtes plus meilleur enchérisseur${lot.name}2 500 € TTC`);
  await toasts.getByRole("link").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(lot.name);
  await expect(toasts).toHaveCount(0);
});

test("it shows the lot's small picture", async ({ market, browserOf }) => {
  const lot = await market.newLot();
  const tab = await browserOf(market.newBidder());
  // The API takes no pictures yet, so one is added to its answer.
  const urlSmallSize = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>";
  await tab.page.route("**/api/v2/product/*", async (route) => {
    const json = await (await route.fetch()).json();
    json.value.images = [{ urlSmallSize }];
    await route.fulfill({ json });
  });
  await tab.page.goto("/");
  await expect(tab.indicator).toHaveText("En direct");

  await raise(tab, lot);
  await expect(tab.toasts.locator("img")).toHaveAttribute("src", urlSmallSize);
});

test("it comes again only for another price or another lot", async ({ market, browserOf }) => {
  const [lot, otherLot] = [await market.newLot(), await market.newLot()];
  const tab = await browserOf(market.newBidder());
  await tab.page.goto("/");
  await expect(tab.indicator).toHaveText("En direct");
  await raise(tab, lot);
  await tab.toasts.getByRole("button", { name: "Fermer" }).click();

  await raise(tab, lot);
  await raise(tab, otherLot);
  await expect(tab.toasts.filter({ hasText: otherLot.name })).toBeVisible();
  expect(await tab.toasts.count()).toBe(1);

  await market.bid(market.newBidder(), otherLot, 1300);
  await raise(tab, otherLot);
  await expect(tab.toasts).toContainText(["1 300 €"]);
  await expect(tab.toasts).toHaveCount(1);
});

test("it lasts 10 s, not counting time under the pointer or out of focus", async ({ market, browserOf }) => {
  const lot = await market.newLot();
  // Running the page's clock ahead makes it give up sockets that had no time to answer.
  const tab = await browserOf(market.newBidder(), { reducedMotion: "reduce", expectedErrors: /^WebSocket/ });
  const { page, toasts } = tab;
  await page.clock.install();
  await page.goto("/informations/politique-cookie");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
  await raise(tab, lot);
  await expect(toasts).toBeVisible();
  await page.clock.runFor(4000);

  await toasts.hover();
  await page.clock.runFor(15_000);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await page.mouse.move(700, 300);
  await page.clock.runFor(15_000);
  await page.evaluate(() => dispatchEvent(new Event("focus")));

  await page.clock.runFor(5000);
  await expect(toasts).toBeVisible();
  await page.clock.runFor(2000);
  await expect(toasts).toHaveCount(0);
});
