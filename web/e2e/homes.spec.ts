import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { demoTest as test } from "./support/demo.ts";

const PHONE = { width: 390, height: 844 };
const DESKTOP = { width: 1440, height: 900 };
const SELLERS = ["Acheter en trois étapes", "Ils vendent en ce moment", "Vous avez des biens à vendre"];

const HOMES = [
  {
    path: "/",
    blocks: ["prochaines clôtures", "L’immobilier à la une", "Projets réalisés", ...SELLERS],
    words: "tractop",
    results: /\/ventes-occasions\?q=tractop/,
  },
  {
    path: "/equipement-pro",
    blocks: ["Ventes phares", "Calendrier des ventes", "Nouvelles ventes", "Guides", ...SELLERS],
    words: "renault",
    results: /\/ventes-occasions\/equipement-pro\?q=renault/,
  },
  {
    path: "/ventes-immobilieres",
    blocks: ["En ce moment", "Ventes terminées", "Projets réalisés", "Guides", ...SELLERS],
    words: "maison",
    results: /\/ventes-immobilieres\/immobilier\?q=maison/,
  },
];

for (const viewport of [PHONE, DESKTOP]) {
  const isPhone = viewport === PHONE;

  for (const { path, blocks, words, results } of HOMES) {
    test(`from ${path} a search and a filter lead to a lot and back at ${viewport.width} px`, async ({
      demo,
      browserOf,
    }) => {
      const tab = await browserOf(null, { baseURL: demo.url, viewport, reducedMotion: "reduce" });
      const { page, main } = tab;
      await page.goto(path);
      for (const name of blocks)
        await expect(main.getByRole("heading", { level: 2, name }).first()).toBeVisible();
      await main.getByRole("button", { name: "En savoir plus" }).click();
      await expect(main.getByRole("button", { name: "Voir moins" })).toBeVisible();
      await expectAccessible(page);

      if (isPhone) await main.getByRole("button", { name: /^Rechercher/ }).click();
      await page.getByRole("combobox", { name: "Rechercher" }).fill(words);
      await page.keyboard.press("Enter");
      await expect(page).toHaveURL(results);
      if (isPhone) await main.getByRole("button", { name: "Filtres" }).click();
      await page.getByRole("group", { name: "Prix" }).getByLabel("Minimum").fill("10");
      await page.keyboard.press("Enter");
      await expect(page).toHaveURL(/prix=10\.\./);
      if (isPhone) await tab.dialog.getByRole("button", { name: /^Voir \d+ vente/ }).click();

      // The cards of the search before stay until the new ones come.
      await expect(main.locator("[aria-busy=true]")).toHaveCount(0);
      const link = main.getByRole("article").getByRole("heading").getByRole("link").first();
      const [name, address] = [await link.innerText(), page.url()];
      await main.getByRole("link", { name, exact: true }).first().click();
      await expect(tab.heading).toHaveText(name);
      await page.goBack();
      await expect(page).toHaveURL(address);
      await expect(main.getByRole("article").filter({ hasText: name }).first()).toBeVisible();
      await page.goBack();
      await page.goBack();
      await expect(page).toHaveURL(path);
    });
  }

  test(`the guide to buying a property opens and leads on at ${viewport.width} px`, async ({
    demo,
    browserOf,
  }) => {
    const tab = await browserOf(null, { baseURL: demo.url, viewport, reducedMotion: "reduce" });
    const opener = tab.main.getByRole("button", { name: "Comment ça marche" });
    const visit = tab.dialog.getByRole("link", { name: "Préparer une visite" });
    await tab.page.goto("/ventes-immobilieres");
    await opener.click();
    await expect(visit).toHaveAttribute("href", "/informations/visiter-un-bien");
    await tab.page.keyboard.press("Escape");
    await expect(opener).toBeFocused();
    await opener.click();
    await visit.click();
    await expect(tab.heading).toHaveText("Visiter un bien");
  });
}

test("a slider moves by four, and Back finds it there", async ({ demo, browserOf }) => {
  const { page, main, heading } = await browserOf(null, { baseURL: demo.url, reducedMotion: "reduce" });
  const cards = main.getByRole("list", { name: "Nouvelles ventes" }).getByRole("article");
  await page.goto("/equipement-pro");
  await main.getByRole("button", { name: /Nouvelles ventes.*suivants/ }).click();
  await expect(cards.nth(7)).toBeInViewport();
  await expect(cards.nth(3)).not.toBeInViewport();
  const link = cards.nth(4).getByRole("heading").getByRole("link");
  const name = await link.innerText();
  await link.click();
  await expect(heading).toHaveText(name);
  await page.goBack();
  await expect(cards.nth(7)).toBeInViewport();
});

test("the mega menu counts the lots, and keeps to the universe in view", async ({ demo, browserOf }) => {
  const { page, header } = await browserOf(null, { baseURL: demo.url, reducedMotion: "reduce" });
  const opener = header.getByRole("button", { name: "Catégories" });
  const houses = header.getByRole("link", { name: /^Maisons \d+$/ });
  const lorries = header.getByRole("link", { name: /^Poids lourds \d+$/ });
  await page.goto("/informations/faq");
  await opener.click();
  await expect(lorries).toBeVisible();
  await expectAccessible(page);
  await houses.click();
  await expect(page).toHaveURL("/ventes-immobilieres/maison");
  await expect(header.getByRole("link", { name: "Immobilier", exact: true })).toBeVisible();
  await opener.click();
  await expect(houses).toBeVisible();
  await expect(lorries).toBeHidden();

  await header.getByRole("button", { name: "Vendre" }).click();
  await expect(header.getByRole("link", { name: "Vendre un bien immobilier" })).toHaveAttribute(
    "href",
    "/vendre/immobilier",
  );
});

test("the burger menu stacks its levels", async ({ demo, browserOf }) => {
  const { page, header, dialog } = await browserOf(null, { baseURL: demo.url, viewport: PHONE });
  const press = (name: string | RegExp) => dialog.getByRole("button", { name }).click();
  await page.goto("/informations/faq");
  await header.getByRole("button", { name: "Menu" }).click();
  await press("Vendre");
  await expect(dialog.getByRole("link")).toHaveCount(2);
  await press("Retour");
  await press("Véhicules et équipements");
  await expectAccessible(page);
  await press(/^Véhicules \d+/);
  await dialog.getByRole("link", { name: "Poids lourds" }).click();
  await expect(page).toHaveURL("/ventes-occasions/poids-lourds");
  await expect(dialog).toBeHidden();
});

test("on a lot's page the search box and the footer's links come on demand", async ({
  market,
  browserOf,
}) => {
  const tab = await browserOf(null, { viewport: { width: 1440, height: 400 } });
  await tab.watch(await market.newLot());
  await tab.header.getByRole("button", { name: "Rechercher" }).click();
  await expect(tab.header.getByRole("combobox")).toBeFocused();
  await tab.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(tab.page.getByRole("heading", { name: "Newsletter" })).toBeVisible();
});
