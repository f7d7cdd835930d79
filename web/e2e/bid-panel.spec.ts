import { expect, type Locator } from "@playwright/test";
import { PHONE } from "./support/phone.ts";
import { test } from "./support/test.ts";

async function tabTo(target: Locator): Promise<void> {
  const focused = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 30 && !(await focused()); presses++)
    await target.page().keyboard.press("Tab");
  await expect(target).toBeFocused();
}

test("an automatic bid can be placed with the keyboard alone", async ({ market, browserOf }) => {
  const tab = await browserOf(market.newBidder());
  const { keyboard } = tab.page;
  await tab.watch(await market.newLot());

  await tabTo(tab.panel.getByRole("radio", { name: "Enchère directe" }));
  await keyboard.press("ArrowRight");
  await tabTo(tab.amount);
  await keyboard.type("5000\n");
  await expect(tab.dialog.getByRole("row", { name: "Total au plus" })).toContainText("5 600 €");

  await keyboard.press("Escape");
  await expect(tab.amount).toBeFocused();
  await keyboard.press("Enter");
  await tabTo(tab.confirm);
  await keyboard.press("Enter");

  await expect(tab.panel).toContainText("Votre maximum : 5 000 €");
  await expect(tab.price).toHaveText("1 000 €");
  await expect(tab.amount).toBeFocused();
});

test("a moving price changes neither what is typed nor what is confirmed", async ({ market, browserOf }) => {
  const lot = await market.newLot();
  const tab = await browserOf(market.newBidder());
  await tab.watch(lot);

  await tab.amount.fill("15");
  await market.bid(market.newBidder(), lot, 1100);
  await expect(tab.price).toHaveText("1 100 €");
  await expect(tab.amount).toHaveValue("15");

  await tab.panel.getByRole("button", { name: "1 400 €" }).click();
  await market.bid(market.newBidder(), lot, 1400);
  await expect(tab.dialog).toContainText("il faut maintenant au moins 1 500 €");
  await expect(tab.confirm).toHaveText("Enchérir avec obligation de paiement (1 400 €)");
  await expect(tab.confirm).toBeDisabled();

  await tab.dialog.getByRole("button", { name: "Passer à 1 500 €" }).click();
  await expect(tab.confirm).toHaveText("Enchérir avec obligation de paiement (1 500 €)");
  expect(await market.sale(lot)).toMatchObject({ currentPrice: 1400, bidsCount: 2 });
  await tab.confirm.click();
  await expect(tab.panel).toContainText("Votre enchère de 1 500 € est enregistrée.");
});

test("an unreadable amount is refused, and ten times the price is asked twice", async ({
  market,
  browserOf,
}) => {
  const tab = await browserOf(market.newBidder());
  await tab.watch(await market.newLot());

  await tab.amount.fill("1,000");
  await tab.submit.click();
  await expect(tab.amount).toHaveAccessibleDescription(/Saisissez un montant en euros/);

  await tab.draft("10 000");
  await expect(tab.confirm).toBeDisabled();
  await tab.dialog.getByRole("checkbox").check();
  await tab.confirm.click();
  await expect(tab.price).toHaveText("10 000 €");
});

test("a bid whose replies are all lost is placed once, and the page finds out", async ({
  market,
  browserOf,
}) => {
  const lot = await market.newLot();
  const tab = await browserOf(market.newBidder(), { expectedErrors: /ERR_FAILED/ });
  await tab.page.route("**/bids", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await tab.watch(lot);

  await tab.bid("1200");
  await expect(tab.panel).toContainText("Votre enchère de 1 200 € est enregistrée.");
  expect(await market.sale(lot)).toMatchObject({ currentPrice: 1200, bidsCount: 1 });
});

test("two presses on Confirm send one bid", async ({ market, browserOf }) => {
  const tab = await browserOf(market.newBidder());
  let sent = 0;
  tab.page.on(
    "request",
    (request) => request.method() === "POST" && request.url().endsWith("/bids") && sent++,
  );
  await tab.watch(await market.newLot());

  await tab.draft("1200");
  await tab.confirm.evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await expect(tab.panel).toContainText("Votre enchère de 1 200 € est enregistrée.");
  expect(sent).toBe(1);
});

test("the second tap of a double tap does not confirm a bid", async ({ market, browserOf }) => {
  const lot = await market.newLot();
  const tab = await browserOf(market.newBidder());
  await tab.watch(lot);

  await tab.draft("1500");
  await tab.confirm.hover();
  await tab.page.mouse.down({ clickCount: 2 });
  await tab.page.mouse.up({ clickCount: 2 });
  await tab.dialog.getByRole("button", { name: "Modifier" }).click();

  await tab.bid("1200");
  expect(await market.sale(lot)).toMatchObject({ currentPrice: 1200, bidsCount: 1 });
});

test("on a phone, the bottom bar keeps the price in view and leads to the form", async ({
  market,
  browserOf,
}) => {
  const lot = await market.newLot();
  const tab = await browserOf(market.newBidder(), PHONE);
  await tab.watch(lot);
  const { bar } = tab;

  await market.bid(market.newBidder(), lot, 1100);
  await expect(bar).toContainText("1 100 €");
  await bar.getByRole("button", { name: "Enchérir" }).click();
  await expect(tab.submit).toBeInViewport();
  await expect(bar).toBeHidden();
});

test("on a phone, an outbid bidder answers from the bottom bar", async ({ market, browserOf }) => {
  const [me, lot] = [market.newBidder(), await market.newLot()];
  await market.bid(me, lot, 1000);
  const tab = await browserOf(me, PHONE);
  await tab.watch(lot);
  const { bar } = tab;
  await expect(bar).toContainText("En tête");

  await market.bid(market.newBidder(), lot, 1100);
  await expect(bar).toContainText("Dépassée");
  await bar.getByRole("button", { name: "Enchérir 1 200 €" }).click();
  await tab.confirm.click();
  await expect(tab.panel).toContainText("Votre enchère de 1 200 € est enregistrée.");
});

test("a sale with conditions shows no form before the bidder's standing is known", async ({
  market,
  browserOf,
}) => {
  const lot = await market.newLot({ requireProductAuthorization: true });
  const tab = await browserOf(market.newBidder());
  let answer = () => {};
  const answered = new Promise<void>((resolve) => {
    answer = resolve;
  });
  await tab.page.route("**/api/sales/*/me", (route) => answered.then(() => route.continue()));
  await tab.watch(lot);
  const placeholder = tab.panel.getByRole("status").filter({ hasText: "Chargement" });
  await expect(placeholder).toBeVisible();
  await expect(tab.amount).toHaveCount(0);

  answer();
  await expect(placeholder).toHaveCount(0);
  await expect(tab.panel.getByRole("button", { name: /autorisation/ })).toBeVisible();
});
