import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { LIGHT_VEHICLES, type Lot } from "./support/market.ts";
import { sellerOf } from "./support/staff.ts";
import { newStock } from "./support/stock.ts";
import { test } from "./support/test.ts";

const PHONE = { viewport: { width: 390, height: 844 }, reducedMotion: "reduce" } as const;
const TITLE = "Prix de vente de lots comparables";

/** Vans of one name, of a make that no other test sells. */
function likeVans() {
  const brand = `Marque${randomUUID().slice(0, 8)}`;
  const name = `${brand} Cargo fourgon`;
  const van = (year: number, mileage: number) => ({
    name,
    brand,
    model: "Cargo L2H2",
    attributes: { year, mileage },
  });
  return { brand, name, van };
}

test("a buyer and a seller see what like lots sold for", async ({ market, server, browserOf }) => {
  const { brand, name, van } = likeVans();
  const sold = await Promise.all(
    [4000, 5000, 9000].map(async (price, index) => {
      const lot = await market.newLot(van(2017 + index, 80_000));
      await market.endIn(lot, 8);
      await market.bid(market.newBidder(), lot, price);
      return lot;
    }),
  );
  const lot = await market.newLot(van(2018, 84_000));
  const [buyer, seller] = [await browserOf(null, PHONE), await browserOf(sellerOf(server))];
  await seller.page.goto("/espace-vendeur/lots/nouveau");
  await seller.main.getByLabel("Catégorie").selectOption(String(LIGHT_VEHICLES));
  const counted = async () => {
    const response = await fetch(`${server.url}/api/products/${lot.productId}/comparables`);
    return (await response.json()).value.comparables?.count;
  };
  await expect.poll(counted, { intervals: [250] }).toBe(sold.length);

  await buyer.page.goto(lot.path);
  await buyer.main.getByRole("heading", { name: "Caractéristiques" }).scrollIntoViewIfNeeded();
  const card = buyer.main.getByRole("region", { name: TITLE });
  await expect(card).toContainText(/plus bas4\s000\s€Prix médian5\s000\s€Le plus haut9\s000\s€/);
  const dearest = card.getByRole("listitem").filter({ hasText: /9\s000\s€/ });
  await expect(dearest).toContainText(/L2H2 · 2019 · 80\s000\skm/);
  await expect(dearest.getByRole("link")).toHaveAttribute("href", sold[2].path);

  const guide = seller.main.getByRole("region", { name: TITLE });
  await seller.main.getByLabel("Nom du lot").fill(name);
  await seller.main.getByLabel("Marque").fill(brand);
  await seller.main.getByLabel("Modèle").fill("Cargo");
  await expect(guide).toContainText(/Prix médian5\s000\s€/);
  await seller.main.getByLabel("Nom du lot").fill("");
  await expect(guide).toBeHidden();
});

test("on a phone, four like vans fit a screen, are told apart and are compared live", async ({
  market,
  server,
  browserOf,
}) => {
  const { van } = likeVans();
  const fleet = [0, 1, 2, 3, 4].map((index) => van(2016 + index, 90_000));
  const { path, lots } = await newStock(market, server, fleet);
  const hidden = await market.newLot({ isPrivate: true });
  const tab = await browserOf(null, { ...PHONE, expectedErrors: /404/ });
  const { page, main } = tab;
  const cards = main.getByRole("article");
  const cardOf = ({ path }: Lot) => cards.filter({ has: page.locator(`[href="${path}"]`) });

  await page.goto("/");
  await expect(cards.first()).toBeInViewport({ ratio: 1 });

  await page.goto(path);
  await expect(cardOf(lots[0])).toContainText(/L2H2.*2016.*90\s000\skm/);
  await cards.first().evaluate((card) => card.scrollIntoView());
  for (const index of [0, 1, 2, 3]) await expect(cards.nth(index)).toBeInViewport({ ratio: 0.99 });
  for (const lot of lots)
    await cardOf(lot)
      .getByRole("button", { name: /^Comparer/ })
      .click();
  await expect(tab.toasts).toContainText("Vous comparez déjà quatre lots");

  await page.getByRole("link", { name: "Comparer (4)" }).click();
  const row = (name: RegExp) => main.getByRole("row", { name }).getByRole("cell");
  await expect(row(/^Année diffère/)).toHaveText(["2016", "2017", "2018", "2019"]);
  await expect(row(/^Kilométrage 90/)).toHaveCount(4);
  await market.bid(market.newBidder(), lots[1], 2000);
  await expect(row(/^Prix/).nth(1)).toContainText(/2\s000\s€/);
  await expect(row(/^Total/).nth(1)).toHaveText(/2\s240\s€/);
  await expectAccessible(page);
  await main.getByRole("switch", { name: "Seulement les différences" }).check();
  await expect(row(/^Kilométrage/)).toHaveCount(0);
  await main
    .getByRole("button", { name: /^Retirer de la comparaison/ })
    .first()
    .click();
  await expect(row(/^Année/)).toHaveText(["2017", "2018", "2019"]);

  await page.goto(`/comparer?lots=${lots[4].productId},${hidden.productId},${lots[0].productId}`);
  await expect(main).toContainText("Ce lot n’est plus en ligne, ou sa vente est privée.");
  await expect(row(/^Année/)).toHaveText(["2020", "2016"]);
});
