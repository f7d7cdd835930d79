import { expect } from "@playwright/test";
import type { components } from "../src/lib/api/schema.d.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { actionDialog, runAction, selectAll } from "./support/lot-table.ts";
import { inSeconds } from "./support/market.ts";
import { download, openSection } from "./support/seller.ts";
import type { Server } from "./support/server.ts";
import { sellerOf, staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";
import { countActions } from "./support/user-actions.ts";

// A store of its own, since five hundred lots would fill the lists that other tests read.
test.use({ serverSettings: { ENCAN_SITE__NAME: "Encan en flotte" } });

type Table = components["schemas"]["LotTable"];

const MOST_ACTIONS = 10;
const NEXT_YEAR = new Date().getFullYear() + 1;
const TOWNS = { Beauvais: 100, Rennes: 217, Lorient: 183 };
const [REPRICE, JOIN, RELIST] = ["Changer les prix", "Mettre dans une journée", "Remettre en vente"];

/** Five hundred published vans, of which the nth opens at 1,000 € + 100 € × n. */
async function stockFleet(server: Server): Promise<void> {
  const vans = Object.entries(TOWNS)
    .flatMap(([city, count]) => Array<string>(count).fill(city))
    .map(
      (town, n) =>
        `VU-${n};Fourgon fictif;L2H2 130;VU;${town};${2010 + (n % 12)};${20_000 + 311 * n};${1000 + 100 * n}`,
    );
  const header = "Référence;Nom du lot;Version;Catégorie;Commune;Année;Kilométrage;Mise à prix";
  const defaults = JSON.stringify({ endDate: `15/03/${NEXT_YEAR} 18:00` });
  const query = new URLSearchParams({ publish: "true", defaults });
  const { seller } = staffOf(server);
  await seller("POST", `/api/seller/imports?${query}`, Buffer.from([header, ...vans].join("\n")));
  await expect
    .poll(async () => (await seller("GET", "/api/seller/products?q=VU-&stage=running&take=1")).total)
    .toBe(500);
}

test("each job on a fleet of 500 vehicles takes at most ten actions", async ({
  server,
  market,
  browserOf,
}) => {
  test.setTimeout(300_000);
  const { seller } = staffOf(server);
  await stockFleet(server);
  // These go unsold while the first jobs are done.
  const closing = {
    action: { edit: { fields: { endDate: inSeconds(25) } } },
    lots: { filter: { town: "Lorient" } },
  };
  await seller("POST", "/api/seller/lot-actions", closing);

  const find = (query: string): Promise<Table> =>
    seller("GET", `/api/seller/products?q=VU-&sort=reference&${query}`);
  const tab = await browserOf(sellerOf(server), { expectedErrors: /409/ });
  const { page, main, dialog } = tab;
  const actions = await countActions(page);

  /** From the console's first page to the report. */
  const job = (name: string, steps: () => Promise<void>) =>
    test.step(name, async () => {
      await page.goto("/espace-vendeur");
      actions.take();
      await openSection(tab, "Lots");
      await steps();
      const count = actions.take();
      test.info().annotations.push({ type: name, description: `${count} actions` });
      expect(count).toBeGreaterThan(4);
      expect(count).toBeLessThanOrEqual(MOST_ACTIONS);
    });

  async function chooseTown(town: keyof typeof TOWNS) {
    await main.getByLabel("Commune", { exact: true }).selectOption(`${town} (${TOWNS[town]})`);
    await selectAll(tab, TOWNS[town]);
  }

  async function previewNewDay(title: string, day: string) {
    await dialog.getByLabel("Titre").fill(title);
    await dialog.getByLabel("Première clôture").fill(`${NEXT_YEAR}-${day}T14:00`);
    await tab.press("Voir l’aperçu");
  }

  await job("reprice 100 lots, though a colleague edits one after the preview", async () => {
    await chooseTown("Beauvais");
    await expect(main.getByRole("row").nth(20)).toBeInViewport({ ratio: 1 });
    await tab.press(REPRICE);
    await dialog.getByLabel("Pourcentage").fill("10");
    await tab.press("Voir l’aperçu");
    await expect(dialog.getByRole("listitem").first()).toContainText(/2010.*VU-0.*1\s000\s€ → 900\s€/);

    const [edited] = (await find("take=1")).value;
    const terms = { startPrice: 2000, endDate: inSeconds(86_400) };
    await seller("PUT", `/api/seller/products/${edited?.card.productId}/terms`, terms);
    await tab.press(`${REPRICE} (100)`);
    await expect(dialog.getByRole("alert")).toContainText("rien n’a été fait");
    await expect(dialog.getByRole("listitem").first()).toContainText(/2\s000\s€ → 1\s800\s€/);
    await expectAccessible(page);
    await runAction(tab, REPRICE, 100);
  });
  const prices = (await find("take=101")).value.map(({ startPrice }) => startPrice);
  expect(prices).toEqual([1800, ...Array.from({ length: 99 }, (_, index) => 990 + 90 * index), 11_000]);

  const [wanted] = (await find("town=Rennes&take=1")).value;
  await market.bid(
    market.newBidder(),
    { productId: wanted?.card.productId ?? 0, name: "", path: "" },
    11_000,
  );
  await job("put a town's lots on a new day, but for the one that has a bid", async () => {
    await chooseTown("Rennes");
    await tab.press(JOIN);
    await previewNewDay("Journée de l’Ouest", "06-15");
    await expect(dialog).toContainText("Impossible : 1");
    await runAction(tab, JOIN, 216);
    await expect(dialog).toContainText(/a reçu une enchère.*VU-100/);
  });
  const days = async (): Promise<{ id: number; title: string }[]> => seller("GET", "/api/seller/sale-days");
  const dayNamed = async (name: string) => (await days()).find(({ title }) => title === name)?.id;
  const west = await dayNamed("Journée de l’Ouest");

  await job("add another town's lots to that day", async () => {
    await chooseTown("Beauvais");
    await tab.press(JOIN);
    await dialog.getByLabel("Journée", { exact: true }).selectOption(String(west));
    await tab.press("Voir l’aperçu");
    await runAction(tab, JOIN, 100);
  });
  const seam = await find(`saleDayId=${west}&skip=99&take=2`);
  expect(seam.total).toBe(316);
  expect(seam.value).toMatchObject([
    { reference: "VU-99", dayNumber: 316 },
    { reference: "VU-101", dayNumber: 1 },
  ]);

  await job("link like lots", async () => {
    await main.getByRole("searchbox").fill("VU-20 Rennes");
    await selectAll(tab, 10);
    await tab.press("Autres actions");
    await dialog.getByRole("button", { name: /^Lier les lots/ }).click();
    await runAction(tab, "Lier les lots", 10);
  });
  const links = (await find("skip=199&take=12")).value.map(({ linkId }) => linkId);
  expect(links).toEqual([null, ...Array(10).fill(links[1] ?? "a link"), null]);

  await expect.poll(async () => (await find("outcome=unsold&take=1")).total).toBe(183);
  async function chooseUnsold() {
    await main.getByLabel("Issue").selectOption("Invendu (183)");
    await selectAll(tab, 183);
  }

  await job("open the unsold lots to offers", async () => {
    await chooseUnsold();
    await tab.press("Ouvrir aux offres");
    await dialog.getByLabel("Permettre l’achat immédiat").check();
    await tab.press("Voir l’aperçu");
    await runAction(tab, "Ouvrir aux offres", 183);
  });
  for (const { afterSale, startPrice } of (await find("outcome=unsold&take=200")).value)
    expect(afterSale).toMatchObject({ hours: 72, buyNowPrice: startPrice, endDate: expect.any(String) });

  await job("relist the unsold lots, cheaper and on a new day", async () => {
    await chooseUnsold();
    await tab.press(RELIST);
    await dialog.getByLabel("Pourcentage").fill("20");
    await previewNewDay("Seconde chance", "07-01");
    await runAction(tab, RELIST, 183);
  });
  const relisted = await find(`saleDayId=${await dayNamed("Seconde chance")}&stage=running&take=200`);
  expect(
    relisted.value.map(({ reference, startPrice, dayNumber }) => [reference, startPrice, dayNumber]),
  ).toEqual(Array.from({ length: 183 }, (_, index) => [`VU-${317 + index}`, 26_160 + 80 * index, index + 1]));

  await actionDialog(tab, RELIST).getByRole("button", { name: "Terminer" }).click();
  await main.getByLabel("Issue").selectOption("Remis en vente (183)");
  await expect(main.getByText("183 lignes")).toBeVisible();
  await expectAccessible(page);
  expect(await download(tab, () => tab.press("Exporter"))).toMatch(/\.csv$/);
});
