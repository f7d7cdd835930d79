import { expect } from "@playwright/test";
import { chooseInMenu } from "./account-steps.ts";
import type { Market } from "./market.ts";
import { Tab } from "./tab.ts";

/** Opens four tabs beside a logged-in one, lets its token expire, uses them all, then logs out of one. */
export async function expectFiveTabsToStayIn(first: Tab, market: Market, storedToken: () => string) {
  const lot = await market.newLot();
  const tabs = [first];
  while (tabs.length < 5) tabs.push(new Tab(await first.page.context().newPage()));
  await Promise.all(tabs.map((tab) => tab.watch(lot)));

  const token = await first.page.evaluate(storedToken);
  await expect.poll(() => market.accepts(token)).toBe(false);
  await first.bid("1000");
  await market.bid(market.newBidder(), lot, 1100);

  await Promise.all(tabs.map((tab) => expect(tab.toasts).toContainText("1 100 € TTC")));
  for (const tab of tabs) await expect(tab.submit).toBeEnabled();

  await chooseInMenu(first, "Se déconnecter");
  for (const tab of tabs) await expect(tab.header).toContainText("Se connecter");
}
