import { expect } from "@playwright/test";
import { inSeconds } from "./support/market.ts";
import { test } from "./support/test.ts";

test("a bid shows in the other browser and raises its toast, without a poll", async ({
  market,
  browserOf,
}) => {
  const lot = await market.newLot({ endDate: inSeconds(110), slidingSeconds: 0 });
  const [first, second] = [await browserOf(market.newBidder()), await browserOf(market.newBidder())];
  for (const tab of [first, second]) {
    await tab.watch(lot);
    tab.polls.length = 0;
  }

  await first.bid("1 200");
  await expect(first.panel).toContainText("Vous êtes en tête");
  await expect(second.price).toHaveText("1 200 €");

  await second.bid("1 500,50 €");
  await expect(first.toasts).toContainText("Vous n'êtes plus meilleur enchérisseur");
  await expect(first.price).toHaveText("1 500,50 €");
  await expect(first.panel).toContainText("Votre enchère est dépassée");
  await expect(first.panel).not.toContainText("est enregistrée");
  await expect(first.page.getByRole("row")).toContainText(["Montant", "Enchérisseur 2", "Vous"]);
  await expect(first.page.getByRole("img", { name: "Évolution du prix" })).toBeVisible();
  await expect(second.toasts).toHaveCount(0);

  // Past the silence after which a socket near a sale's end is pinged, and its time to answer.
  await first.page.waitForTimeout(9000);
  expect([first.polls, second.polls]).toEqual([[], []]);
});

test("a late bid extends both countdowns, and bidding goes on past the first end", async ({
  market,
  browserOf,
}) => {
  const lot = await market.newLot();
  const [bidder, watcher] = [await browserOf(market.newBidder()), await browserOf(market.newBidder())];
  await Promise.all([bidder.watch(lot), watcher.watch(lot)]);
  await bidder.draft("1000");

  const firstEndMs = await market.endIn(lot, 20, { slidingSeconds: 600 });
  for (const tab of [bidder, watcher]) await expect(tab.panel).toContainText("Fin imminente");
  await bidder.confirm.click();

  for (const tab of [bidder, watcher]) {
    await expect(tab.panel).toContainText(/Vente prolongée jusqu’(à|au) /);
    await expect(tab.countdown).toHaveText(/^9\smin/);
  }
  await expect.poll(() => Date.now()).toBeGreaterThan(firstEndMs + 1000);
  await watcher.bid("1100");
  await expect(watcher.panel).toContainText("Vous êtes en tête");
});

test("the close shows won and lost", async ({ market, browserOf }) => {
  const lot = await market.newLot();
  const [higher, lower] = [market.newBidder(), market.newBidder()];
  const [winner, loser] = [await browserOf(higher), await browserOf(lower)];
  await Promise.all([winner.watch(lot), loser.watch(lot)]);

  await market.endIn(lot, 8);
  await market.bid(lower, lot, 1000);
  await market.bid(higher, lot, 5000);

  await expect(winner.toasts.filter({ hasText: "Vous avez remporté l’enchère" })).toBeVisible();
  await expect(loser.toasts).toContainText("Vous n’avez pas remporté l’enchère");
  await expect(winner.panel).toContainText("Total avec les frais : 5 600 €");
  await expect(loser.panel).toContainText("Vous n’avez pas remporté l’enchère");
  for (const tab of [winner, loser]) {
    await expect(tab.panel).toContainText("Vendu");
    await expect(tab.amount).toBeHidden();
  }
});

test("a lot that closes under its reserve is not shown as sold", async ({ market, browserOf }) => {
  const bidder = market.newBidder();
  const tab = await browserOf(bidder);
  const lot = await market.newLot({ endDate: inSeconds(8), slidingSeconds: 0, reservePrice: 9000 });
  await market.bid(bidder, lot, 1000);
  await tab.watch(lot);

  await expect(tab.panel).toContainText("Votre offre est la meilleure, mais sous le prix de réserve");
  await expect(tab.panel).toContainText("Invendu");
});

test("a list's cards are live, and Back restores its filter", async ({ market, browserOf }) => {
  const lot = await market.newListedLot({ endDate: inSeconds(200) });
  const { page } = await browserOf(null);
  await page.goto("/ventes-occasions/vehicules-legers-2-roues");
  const card = page.getByRole("article").filter({ hasText: lot.name });
  await expect(card).toContainText("Mise à prix");

  await market.bid(market.newBidder(), lot, 1700);
  await expect(card.getByTestId("price")).toHaveText("1 700 €");

  await card.getByRole("link").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(lot.name);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Véhicules légers et deux-roues");
  await expect(card.getByTestId("price")).toHaveText("1 700 €");
});

test("a page past the end of a list leads to its last one", async ({ market, browserOf }) => {
  await market.newListedLot();
  const { page } = await browserOf(null);
  await page.goto("/ventes-occasions?page=999");
  await expect(page.getByRole("article").first()).toBeVisible();
  await expect(page).not.toHaveURL(/page=999/);
});
