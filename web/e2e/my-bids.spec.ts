import { expect, type Page } from "@playwright/test";
import { HOUSES, inSeconds, type Lot } from "./support/market.ts";
import { test } from "./support/test.ts";

test("twenty lots are followed by push, and one is bid on in place", async ({ market, browserOf }) => {
  const [me, rival] = [market.newBidder(), market.newBidder()];
  const lots: Lot[] = [];
  for (let hours = 20; hours > 0; hours--)
    lots.unshift(await market.newLot({ endDate: inSeconds(hours * 3600) }));
  for (const lot of lots) await market.bid(me, lot, 1000);
  const [first, second] = lots as [Lot, Lot];

  const tab = await browserOf(me);
  const summary = tab.page.getByTestId("desk-summary");
  await tab.page.goto("/mon-compte/mes-encheres");
  await expect(tab.main.getByRole("heading", { level: 3 })).toHaveText(lots.map(({ name }) => name));
  await expect(tab.indicator).toHaveText("En direct");

  for (const lot of [first, second]) await market.bid(rival, lot, 1100);
  await expect(summary).toHaveText("En tête : 18Dépassées : 2");
  const row = tab.item(first);
  await row.getByRole("button", { name: "Enchérir" }).click();
  await row.getByRole("textbox").fill("2 000");
  await market.bid(rival, first, 1500, "auto");
  await market.bid(market.newBidder(), first, 1300);
  await expect(row.getByTestId("price")).toHaveText("1 400 €");
  await expect(row.getByRole("textbox")).toHaveValue("2 000");

  await row.getByRole("textbox").press("Enter");
  await expect(tab.dialog).toContainText("2 240 €");
  await tab.confirm.click();
  await expect(row).toContainText("En têteVotre max. : 2 000 €");
  await expect(summary).toHaveText("En tête : 19Dépassées : 1");

  await tab.page.mouse.wheel(0, 800);
  await expect(tab.accountMenu).not.toBeInViewport();
  await tab.page.mouse.wheel(0, -200);
  await expect(tab.accountMenu).toBeInViewport();
});

test("favourites join the desk once each, and have their own page", async ({ market, browserOf }) => {
  const me = market.newBidder();
  const [both, followed] = [await market.newLot(), await market.newLot({ endDate: inSeconds(1800) })];
  await market.bid(me, both, 1000);
  for (const lot of [both, followed]) await market.addFavorite(me, lot);
  const tab = await browserOf(me, { expectedErrors: /status of 503/ });
  const names = tab.main.getByRole("heading", { level: 3 });
  const toggle = tab.main.getByRole("switch", { name: "Afficher mes favoris" });

  await tab.page.goto("/mon-compte/mes-encheres/autre-chose");
  await expect(names).toHaveText([both.name]);
  await toggle.click();
  await expect(names).toHaveText([followed.name, both.name]);
  await expect(tab.page).toHaveURL("/mon-compte/mes-encheres/en-cours?favoris=1");
  await toggle.click();
  await expect(names).toHaveText([both.name]);

  await tab.header.getByRole("link", { name: "Mes favoris" }).click();
  await expect(tab.heading).toHaveText("Mes favoris");
  await expect(names).toHaveCount(2);
  const heart = tab.item(followed).getByRole("button", { name: "Favori", pressed: true });
  await tab.page.route("**/client-favorites/*", (route) =>
    route.request().method() === "DELETE" ? route.fulfill({ status: 503 }) : route.fallback(),
  );
  await heart.click();
  await expect(tab.toasts).toContainText("Vos favoris n’ont pas été modifiés.");
  await tab.page.unrouteAll();

  const removed = tab.page.waitForResponse((response) => response.request().method() === "DELETE");
  await heart.click();
  await removed;
  await tab.page.reload();
  await expect(names).toHaveText([both.name]);
});

test("won lots come ten to a page, beside what was lost and the property sales", async ({
  market,
  browserOf,
}) => {
  const me = market.newBidder();
  const loser = market.newBidder();
  const lost = await market.newLot();
  await market.endIn(lost, 8);
  await market.bid(loser, lost, 1000);
  await market.bid(market.newBidder(), lost, 1100);
  const won = await market.finishedLots(Array(11).fill(me), { categoryId: HOUSES });

  const tab = await browserOf(me);
  const names = tab.main.getByRole("heading", { level: 3 });
  await tab.page.goto("/");
  await tab.header.getByRole("link", { name: "Mes enchères" }).click();
  await expect(tab.page).toHaveURL("/mon-compte/mes-encheres/remportee");
  await expect(names).toHaveText(won.slice(0, 10).map(({ name }) => name));
  await tab.press("Suivante");
  await expect(names).toHaveText(won.slice(10).map(({ name }) => name));
  await tab.main.getByRole("link", { name: "Remportées" }).click();
  await expect(tab.page).toHaveURL("/mon-compte/mes-encheres/remportee?page=2");

  await tab.main.getByRole("link", { name: "Mes ventes immobilières" }).click();
  await expect(tab.main.getByRole("region", { name: "Terminées" }).getByRole("article")).toHaveCount(10);

  const other = await browserOf(loser);
  await other.page.goto("/mon-compte/mes-encheres/en-cours");
  await expect(other.item(lost)).toContainText("Non remportée");
});

/** A headless browser hides no tab, so the page is told that it is hidden. */
function imitateDesktop(page: Page) {
  return page.addInitScript(() => {
    Object.defineProperty(document, "hidden", { get: () => sessionStorage.hidden === "yes" });
  });
}

const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    sessionStorage.hidden = value ? "yes" : "no";
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("a hidden tab shows an outbid in its title", async ({ market, browserOf }) => {
  const [me, rival] = [market.newBidder(), market.newBidder()];
  const lot = await market.newLot();
  await market.bid(me, lot, 1000);
  const { page, indicator } = await browserOf(me);
  await imitateDesktop(page);
  await page.goto("/mon-compte/mes-encheres");
  await expect(indicator).toHaveText("En direct");

  await setHidden(page, true);
  await market.bid(rival, lot, 1100);
  await expect(page).toHaveTitle("(1) Enchère dépassée · Mes enchères · Encan");
  await setHidden(page, false);
  await expect(page).toHaveTitle("Mes enchères · Encan");
});
