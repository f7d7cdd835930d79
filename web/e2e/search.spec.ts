import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { inSeconds, type Lot } from "./support/market.ts";
import { PHONE } from "./support/phone.ts";
import { newStock } from "./support/stock.ts";
import type { Tab } from "./support/tab.ts";
import { test } from "./support/test.ts";

const LORRIES = 185;
const RENNES = "35238";
const LYON = "69123";

const lorry = (brand: string, model: string, year: number, startPrice: number, inseeCode: string) => ({
  categoryId: LORRIES,
  attributes: { year, mileage: 120_000 },
  ...{ brand, model, startPrice, inseeCode },
});

const FLEET = [
  lorry("Renault", "Midlum", 2012, 3000, RENNES),
  lorry("Renault", "Midlum", 2019, 9000, RENNES),
  lorry("Renault", "Kerax", 2020, 12_000, RENNES),
  lorry("Iveco", "Daily", 2018, 6000, LYON),
  { professionalsOnly: true },
];

const namesOf = (lots: Lot[], ...indexes: number[]) => indexes.map((index) => lots[index]?.name ?? "");
const listed = (tab: Tab) => tab.main.getByRole("article").getByRole("heading");

for (const viewport of [
  { width: 390, height: 844 },
  { width: 1440, height: 900 },
]) {
  const isPhone = viewport.width < 700;

  test(`filters and a sort lead to a lot and back at ${viewport.width} px`, async ({
    market,
    server,
    browserOf,
  }) => {
    const { path, lots } = await newStock(market, server, FLEET);
    const tab = await browserOf(null, { viewport, reducedMotion: "reduce" });
    const { page } = tab;
    const group = (name: string) => page.getByRole("group", { name, exact: true });
    await page.goto(path);
    await expect(listed(tab)).toHaveCount(5);
    await expectAccessible(page);

    if (isPhone) await tab.main.getByRole("button", { name: "Filtres" }).click();
    for (const name of ["Véhicules et équipements 5", "Véhicules 5", "Poids lourds 4"]) {
      await group("Catégories").getByRole("button", { name }).click();
    }
    await page.getByRole("checkbox", { name: "RENAULT 3" }).check();
    await page.getByRole("checkbox", { name: "Bretagne 3" }).check();
    await expect(page.getByRole("checkbox", { name: "MIDLUM 2" })).toBeVisible();
    await expect(page.getByRole("checkbox", { name: /Ille-et-Vilaine/ })).toBeVisible();
    await group("Année").getByLabel("Minimum").fill("récent");
    await page.keyboard.press("Enter");
    await expect(group("Année")).toContainText("Saisissez un nombre entier");
    await group("Année").getByLabel("Minimum").fill("2015");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("checkbox", { name: "MIDLUM 1" })).toBeVisible();
    await expectAccessible(page);
    if (isPhone) await tab.dialog.getByRole("button", { name: "Voir 2 ventes" }).click();

    await page.getByLabel("Trier par").selectOption("Prix décroissant");
    await expect(page).toHaveURL(
      /poids-lourds\?q=\w+&region=bretagne&marque=renault&annee=2015\.\.&tri=prix-decroissant$/,
    );
    await expect(listed(tab)).toHaveText(namesOf(lots, 2, 1));
    await page.getByRole("link", { name: "Afficher en liste" }).click();
    await expect(page).toHaveURL(/vue=liste/);
    await expect(page.getByRole("navigation", { name: "Fil d’Ariane" })).toContainText("RENAULT");
    await expect(tab.main.getByRole("article").first()).toContainText(/2020.*120\s000\skm.*Rennes \(35\)/);
    await expectAccessible(page);

    const address = page.url();
    await listed(tab).first().getByRole("link").click();
    await expect(tab.heading).toHaveText(namesOf(lots, 2));
    await page.goBack();
    await expect(page).toHaveURL(address);
    await expect(listed(tab)).toHaveText(namesOf(lots, 2, 1));

    await page.reload();
    await page.getByRole("button", { name: "Retirer le filtre Année" }).click();
    await expect(listed(tab)).toHaveText(namesOf(lots, 2, 1, 0));
    await expect(page).toHaveURL(/tri=prix-decroissant&vue=liste$/);
  });

  test(`suggestions are chosen by keyboard at ${viewport.width} px`, async ({
    market,
    server,
    browserOf,
  }) => {
    const { word } = await newStock(market, server, FLEET);
    const tab = await browserOf(null, { viewport, reducedMotion: "reduce" });
    const { page } = tab;
    const box = page.getByRole("combobox", { name: "Rechercher" });
    const option = page.getByRole("listbox").getByRole("option");
    const enter = () =>
      isPhone ? tab.header.getByRole("button", { name: "Rechercher" }).click() : box.focus();
    // Suggestions may be a few seconds old.
    await expect.poll(async () => (await fetch(`${server.url}/api/autocomplete`)).text()).toContain("Rennes");
    await page.goto("/ventes-occasions");

    await enter();
    await page.keyboard.type("VEHICULES LEG");
    await expect(option).toHaveText([/Véhicules légers/]);
    await page.keyboard.press("ArrowUp");
    await expect(option).toHaveAttribute("aria-selected", "true");
    await expect(box).toHaveAttribute("aria-activedescendant", (await option.getAttribute("id")) ?? "");
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(option).toHaveCount(0);

    await enter();
    await box.fill("renn");
    await expect(option).toHaveText([/Rennes/]);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/commune=rennes-35238$/);
    await expect(tab.dialog).toBeHidden();

    await enter();
    await box.fill(`${word} iveco`);
    await page.keyboard.press("Enter");
    await expect(tab.heading).toContainText(`${word} iveco`);
    await expect(listed(tab)).toHaveCount(1);
  });
}

test("changes made faster than the server answers all apply", async ({ market, server, browserOf }) => {
  const { path, lots } = await newStock(market, server, FLEET);
  const tab = await browserOf(null);
  const { page } = tab;
  let answer = () => {};
  const held = new Promise<void>((resolve) => {
    answer = resolve;
  });
  await page.route("**/_get-url", (route) => held.then(() => route.continue()));
  await page.goto(path);

  await page.getByRole("checkbox", { name: "RENAULT" }).check();
  await page.getByRole("group", { name: "Prix" }).getByLabel("Maximum").fill("5 000");
  await page.getByRole("checkbox", { name: "Ouvertes à tous" }).check();
  answer();
  await expect(page).toHaveURL(/&pro=2&prix=\.\.5000&marque=renault$/);
  await expect(listed(tab)).toHaveText(namesOf(lots, 0));
});

test("a change never gives way to the search before it", async ({ market, server, browserOf }) => {
  const { path } = await newStock(market, server, [{}]);
  const tab = await browserOf(null);
  const categories = tab.page.getByRole("group", { name: "Catégories", exact: true });
  await tab.page.goto(path);
  const shown = await categories.evaluateHandle((group) => {
    const names: unknown[] = [];
    const note = () => names.push(group.querySelector("[aria-current] span")?.textContent);
    new MutationObserver(note).observe(group, { subtree: true, attributeFilter: ["aria-current"] });
    return names;
  });

  // React deals transitions to ten lanes in turn, and renders the lowest first. A change of layout
  // shifts the deal by one, so that some change falls across its end.
  const chosen: string[] = [];
  for (const layout of ["liste", "grille"]) {
    await tab.page.getByRole("link", { name: `Afficher en ${layout}` }).click();
    for (let turn = 0; turn < 6; turn++) {
      const name = turn % 2 ? "Véhicules" : "Véhicules et équipements";
      await categories.getByRole("button", { name: `${name} 1`, exact: true }).click();
      await expect(tab.page).toHaveURL(turn % 2 ? /vehicules\?/ : /equipement-pro\?/);
      await expect(tab.main.locator("[aria-busy=true]")).toHaveCount(0);
      chosen.push(name);
    }
  }
  expect(await shown.jsonValue()).toEqual(chosen);
});

test("a search that fails is kept, says so, and can be tried again", async ({
  market,
  server,
  browserOf,
}) => {
  const { word, lots } = await newStock(market, server, FLEET);
  const tab = await browserOf(null, { expectedErrors: /500|ApiVnext/ });
  const { page } = tab;
  const box = page.getByRole("combobox", { name: "Rechercher" });
  const failure = page.getByRole("alert");
  let isDown = true;
  await page.route(/\/api\/(autocomplete|search\/_get-url)/, (route) =>
    isDown ? route.fulfill({ status: 500, json: { errorCode: "internal" } }) : route.continue(),
  );
  await page.goto("/ventes-occasions/poids-lourds");
  await box.fill(word);
  await page.keyboard.press("Enter");
  await expect(failure).toContainText("La recherche n’a pas abouti");
  await expect(box).toHaveValue(word);
  await expect(page).toHaveURL(/poids-lourds$/);
  isDown = false;
  await failure.getByRole("button").click();
  await expect(listed(tab)).toHaveCount(5);

  isDown = true;
  await page.getByRole("checkbox", { name: "IVECO" }).check();
  await expect(failure).toContainText("La recherche n’a pas abouti");
  await expect(page.getByRole("checkbox", { name: "IVECO" })).toBeChecked();
  isDown = false;
  await failure.getByRole("button").click();
  await expect(listed(tab)).toHaveText(namesOf(lots, 3));
  await expect(failure).toBeHidden();
});

test("on a phone, a mistyped search is corrected, narrowed by kind and distance, and sorted by year", async ({
  market,
  server,
  browserOf,
}) => {
  const machine = (name: string, year: number, inseeCode: string) => ({
    name,
    categoryId: 40,
    attributes: { year },
    inseeCode,
  });
  const { word } = await newStock(market, server, [
    machine("Tracteur agricole de Lyon", 2020, LYON),
    machine("Tracteur agricole de Vitré", 2018, "35360"),
    machine("Tracteur agricole de Rennes", 2012, RENNES),
  ]);
  const tab = await browserOf(null, { ...PHONE, reducedMotion: "reduce" });
  const { page, main, dialog } = tab;
  await page.goto(`/ventes-occasions?q=tracteru+${word}`);
  await expect(main).toContainText(/corrigée en «\stracteur/);

  await tab.press("Filtres (1)");
  await dialog
    .getByRole("group", { name: "Types de bien" })
    .getByRole("checkbox", { name: /^Tracteur/ })
    .check();
  await dialog.getByRole("combobox", { name: "Autour de" }).fill("rennes");
  await expect(dialog.getByRole("option", { name: /^Rennes-les-Bains/ })).toBeVisible();
  await expectAccessible(page);
  await dialog.getByRole("option", { name: /^Rennes \(35\)/ }).click();
  await dialog.getByLabel("Rayon").selectOption("50 km");
  await expect(page).toHaveURL(/autour=rennes-35238.*rayon=50/);

  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL(/rayon=50/);
  await expect(listed(tab)).toHaveText([/Rennes/, /Vitré/]);
  await expect(main.getByRole("article").last()).toContainText(/à 3\d\skm/);
  await expect(main.getByRole("list", { name: "Filtres actifs" })).toContainText(/Tracteur.*rayon de 50\skm/);
  await page.getByLabel("Trier par").selectOption("Année la plus récente");
  await expect(listed(tab)).toHaveText([/Vitré/, /Rennes/]);
});

test("a search that finds nothing offers a way on", async ({ market, server, browserOf }) => {
  const { path } = await newStock(market, server, [{}]);
  const tab = await browserOf(null);
  await tab.page.goto(`${path}&prix=50000..`);
  await expect(tab.main).toContainText("Aucune vente ne correspond");
  await expectAccessible(tab.page);
  await tab.main.getByRole("link", { name: "Chercher sans les filtres (1 vente)" }).click();
  await expect(listed(tab)).toHaveCount(1);
});

test("an unknown category and an unreadable filter say so", async ({ browserOf }) => {
  const tab = await browserOf(null, { expectedErrors: /40[04]/ });
  await tab.page.goto("/ventes-immobilieres/igloos");
  await expect(tab.heading).toHaveText("Page introuvable");
  await tab.page.goto("/ventes-occasions?prix=cher");
  await expect(tab.heading).toHaveText("Recherche illisible");
});

test("only the cards on screen are followed, and Back finds its place", async ({
  market,
  server,
  browserOf,
}) => {
  const ends = Array.from({ length: 25 }, (_, index) => ({ endDate: inSeconds(3600 + index * 60) }));
  const { path, lots } = await newStock(market, server, ends);
  const [first, last] = [lots[0], lots[23]] as [Lot, Lot];
  const tab = await browserOf(null);
  const { page } = tab;
  const followed = new Set<number>();
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { type, productIds = [] } = JSON.parse(String(payload));
      for (const id of productIds) type === "subscribe" ? followed.add(id) : followed.delete(id);
    }),
  );
  const following = () => [first, last].map(({ productId }) => followed.has(productId));
  await page.goto(`${path}&tri=fin`);
  await expect.poll(following).toEqual([true, false]);

  await tab.item(last).scrollIntoViewIfNeeded();
  await expect.poll(following).toEqual([false, true]);
  await market.bid(market.newBidder(), first, 1700);
  await tab.item(first).scrollIntoViewIfNeeded();
  await expect(tab.item(first).getByTestId("price")).toHaveText("1 700 €");

  await tab.item(last).getByRole("link").click();
  await expect(tab.heading).toHaveText(last.name);
  await page.goBack();
  await expect(tab.item(last)).toBeInViewport();

  await page.getByRole("link", { name: "Suivante" }).click();
  await expect(listed(tab)).toHaveText(namesOf(lots, 24));
  await expect(tab.heading).toBeInViewport();
});

test("a card shows each status, and no price for a lot that was not won", async ({
  market,
  server,
  browserOf,
}) => {
  const details = [{ libelle: "Couleur", value: "Blanc" }];
  const stock = await newStock(market, server, [
    { startDate: inSeconds(600), professionalsOnly: true, details },
    {},
    {},
  ]);
  const [coming, sold, unsold] = stock.lots as [Lot, Lot, Lot];
  const tab = await browserOf(null);
  await tab.page.goto(`${stock.path}&ventes=a-venir,en-cours,terminees`);
  await expect(tab.item(coming)).toContainText(/Pros.*Couleur · Blanc.*Début de la vente/);
  await expect(tab.item(unsold)).toContainText(/Mise à prix.*Fin de la vente/);

  await market.endIn(sold, 8);
  await market.bid(market.newBidder(), sold, 1200);
  await market.endIn(unsold, 8);
  await expect(tab.item(sold)).toContainText(/Vendu.*Prix final1\s200\s€.*1 enchère/);
  await expect(tab.item(unsold)).toContainText("Non attribué");
  await expect(tab.item(unsold).getByTestId("price")).toHaveCount(0);
  await tab.item(sold).getByRole("link", { name: "Voir les biens similaires" }).click();
  await expect(tab.heading).toHaveText("Véhicules légers et deux-roues");
});
