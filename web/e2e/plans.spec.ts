import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { apiOf } from "./support/api.ts";
import { inSeconds, type Lot } from "./support/market.ts";
import { PHONE } from "./support/phone.ts";
import { test } from "./support/test.ts";

/** A sale's end cannot be brought forward once it has a bid, so the dealer has this long for his part. */
const SALES_LAST_S = 20;

test("on a phone, a dealer plans for three of twenty vans within 30,000 € and gets no more", async ({
  server,
  market,
  browserOf,
}) => {
  const [dealer, rival] = [market.newBidder(), market.newBidder()];
  const terms = { startPrice: 6000, slidingSeconds: 0 };
  const vans: Lot[] = [];
  for (let index = 0; index < 20; index++) {
    const attributes = { year: 2019, mileage: 80_000 + 1000 * index };
    const van = { ...terms, name: "Renault Master planifié", attributes, endDate: inSeconds(3600 + index) };
    vans.push(await (index < 19 ? market.newLot(van) : market.newListedLot(van)));
  }
  const tab = await browserOf(dealer, { ...PHONE, expectedErrors: /status of 409/ });
  const { page, main, dialog } = tab;
  const summary = page.getByTestId("plan-summary");
  const held = main.getByRole("region", { name: "En tête ou remportés" }).getByRole("article");
  const row = (mileage: string) => main.getByRole("article").filter({ hasText: mileage });

  await page.goto("/ventes-occasions?q=planifié");
  await main.getByRole("link", { name: "Plan d’achat" }).click();
  await expect(main.getByText("Lots cochés : 20")).toBeVisible();
  await main.getByLabel("Lots à acheter").fill("3");
  await main.getByLabel("Maximum par lot").fill("9 500");
  await main.getByLabel("Budget total").fill("30 000");
  await tab.press("Vérifier le plan");
  await expect(dialog.getByTestId("worst-case")).toHaveText("30 000 €");
  await expectAccessible(page);

  for (const [index, van] of vans.entries()) await market.endIn(van, SALES_LAST_S + index / 10, terms);
  await tab.confirm.click();
  await expect(held).toHaveText([/80\s000\skm/, /81\s000\skm/, /82\s000\skm.*Le budget limite/]);

  await market.bid(rival, vans[0], 12_000, "auto");
  await expect(held).toHaveText([
    /81\s000\skm/,
    /82\s000\skm.*jusqu’à 9\s500/,
    /83\s000\skm.*Le budget limite/,
  ]);
  await expect(row("80 000 km")).toContainText("Dépassée");
  await expect(tab.toasts).toHaveCount(0);

  await row("99 000 km").getByRole("link").click();
  await expect(tab.panel).toContainText("Ce lot est dans un de vos plans d’achat");
  await tab.draft("6000");
  await tab.confirm.click();
  await expect(dialog).toContainText("Votre plan d’achat a déjà tous les lots que vous voulez.");
  await dialog.getByRole("link", { name: "Voir le plan" }).click();
  await expect(held).toHaveCount(3);

  await expect(summary).toContainText("Le plan a remporté la quantité voulue.");
  await expect(held).toHaveText([/Remportée/, /Remportée/, /Remportée/]);
  await expectAccessible(page);
  await expect.poll(async () => (await market.sale(vans[19])).status).toBe("Finished");
  expect(await apiOf(server, dealer.accessToken.token)("GET", "/api/my-sales/won/me")).toMatchObject({
    total: 3,
  });
  // Three vans at their opening price, with 12 % of fees and VAT.
  await page.goto("/mon-compte/mes-encheres");
  await expect(page.getByTestId("stake").locator("summary")).toContainText("20 160 €");
});
