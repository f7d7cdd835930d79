import { expect } from "@playwright/test";
import { inSeconds } from "./support/market.ts";
import { test } from "./support/test.ts";

for (const [name, skewMs] of [
  ["10 s slow", -10_000],
  ["10 minutes fast", 600_000],
] as const) {
  test(`the countdown follows the server on a device that is ${name}`, async ({ market, browserOf }) => {
    const endDate = inSeconds(300);
    const lot = await market.newLot({ endDate });
    const tab = await browserOf(market.newBidder());
    await tab.page.clock.setSystemTime(Date.now() + skewMs);
    await tab.watch(lot);

    const errorSeconds = async () => (await tab.secondsLeft()) - (Date.parse(endDate) - Date.now()) / 1000;
    await expect.poll(async () => Math.abs(await errorSeconds())).toBeLessThan(3);
    await tab.bid("1000");
    await expect(tab.panel).toContainText("Vous êtes en tête");
  });
}

test("seen from Réunion, a sale is open and its end is in local time", async ({ market, browserOf }) => {
  const tab = await browserOf(market.newBidder(), { timezoneId: "Indian/Reunion" });

  // Réunion is two or three hours ahead of Paris, so its wall clock is already past this end.
  await tab.watch(await market.newLot({ endDate: inSeconds(1800) }));
  await expect(tab.countdown).toHaveText(/^2\d\smin/);
  await expect(tab.submit).toBeEnabled();

  await tab.watch(await market.newLot({ endDate: `${new Date().getFullYear() + 1}-01-15T18:00:00+01:00` }));
  await expect(tab.panel.locator("time")).toContainText("21:00 UTC+4");
});

test("at zero the page says closing until the server decides", async ({ market, browserOf }) => {
  const tab = await browserOf(market.newBidder());
  const lot = await market.newLot();
  let release: (() => void) | undefined;
  await tab.page.routeWebSocket("/ws", (socket) => {
    socket.connectToServer().onMessage((frame) => {
      if (String(frame).includes('"Finished"')) release = () => socket.send(frame);
      else socket.send(frame);
    });
  });
  await tab.watch(lot);

  await market.endIn(lot, 2);
  await expect.poll(() => release).toBeDefined();
  await expect(tab.countdown).toHaveText("Clôture…");
  await expect(tab.submit).toBeDisabled();

  release?.();
  await expect(tab.countdown).toHaveText("Terminée");
});
