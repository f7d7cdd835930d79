import { expect } from "@playwright/test";
import { routes } from "../src/lib/paths.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { demoTest as test } from "./support/demo.ts";

const SELLER = "ville-de-beaurivage-fictive";

/** An address for each route whose parameters the server looks up. Elsewhere any value does. */
const EXAMPLES: Partial<Record<keyof typeof routes, string>> = {
  salesInCategory: "/ventes-occasions/poids-lourds",
  realEstateInCategory: "/ventes-immobilieres/maison",
  information: "/informations/faq",
  sellerTerms: `/${SELLER}/conditions-generales-de-vente.aspx`,
};

test("every route of the router is a page for the server", async ({ demo }) => {
  for (const [name, pattern] of Object.entries(routes)) {
    const path = EXAMPLES[name as keyof typeof routes] ?? pattern.replace(/:\w+\??|\*/g, "1");
    expect.soft((await fetch(demo.url + path)).status, path).toBe(200);
  }
});

test("an unknown address is a 404 for both, with a way on", async ({ browserOf }) => {
  const tab = await browserOf(null, { expectedErrors: /status of 404/ });
  for (const path of ["/nulle-part", "/informations/faq", "/personne/conditions-generales-de-vente.aspx"]) {
    expect((await tab.page.goto(path))?.status()).toBe(404);
    await expect(tab.heading).toHaveText("Page introuvable");
  }
  await tab.main.getByRole("link", { name: "Plan du site" }).click();
  await tab.main.getByRole("link", { name: "Poids lourds" }).click();
  await expect(tab.page).toHaveURL("/ventes-occasions/poids-lourds");
});

test("the footer leads to the operator's pages, which win over the site's own", async ({
  demo,
  browserOf,
}) => {
  const tab = await browserOf(null, { baseURL: demo.url });
  const footer = tab.page.getByRole("contentinfo");
  await tab.page.goto(`/${SELLER}/conditions-generales-de-vente.aspx`);
  await expect(tab.main.getByRole("link", { name: "Lire les conditions générales du site" })).toBeVisible();
  for (const [name, text] of Object.entries({
    "Qui sommes-nous": "Une démonstration",
    Recrutement: "Contribuer",
    "Données personnelles": "Ce qui est public",
    "Questions fréquentes": "Qui voit mon maximum",
  })) {
    await footer.getByRole("link", { name }).click();
    await expect(tab.main.getByRole("heading", { name: text })).toBeVisible();
  }
  await expect(tab.header.getByRole("link", { name: "Aide" })).toHaveAttribute("href", "/informations/faq");
  await expect(footer.getByRole("link", { name: /linkedin|facebook|youtube/ })).toHaveCount(3);

  await footer.getByRole("button", { name: "Mentions légales" }).click();
  await expect(tab.dialog).toContainText("Encan Démonstration SAS");
  await expectAccessible(tab.page);
});

test("with nothing that tracks, no consent is asked, and an old one sends nothing", async ({ browserOf }) => {
  const { page, main } = await browserOf(null, { firstVisit: true });
  await page.goto("/informations/politique-cookie");
  await expect(main).toContainText("aucun consentement à vous demander");
  await expect(page.getByRole("heading", { name: "Newsletter" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Cookies" })).toHaveCount(0);
  await expect(page.getByRole("switch")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Préférences de cookies" })).toHaveCount(0);

  const consent = JSON.stringify({ analytics: true, date: new Date() });
  await page.evaluate((consent) => localStorage.setItem("cookie-consent", consent), consent);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Newsletter" })).toBeVisible();
  expect(await page.evaluate("window.dataLayer")).toBeUndefined();
});

test("what the operator has not written is not offered", async ({ browserOf }) => {
  const { page, main } = await browserOf(null);
  await page.goto("/portail/qui-sommes-nous.aspx");
  await expect(main).toContainText("Trouvez la perle rare");
  await expect(page.getByRole("heading", { name: "Newsletter" })).toBeVisible();
  await expect(page.getByText(/^(Mentions légales|Recrutement|Guides)$/)).toHaveCount(0);
});

test("a seller's extranet has no search and no newsletter, and its own terms", async ({
  demo,
  browserOf,
}) => {
  const { page } = await browserOf(null, { baseURL: demo.url });
  await page.goto(`/${SELLER}/connexion`);
  const terms = page.getByRole("contentinfo").getByRole("link", { name: "Conditions générales de vente" });
  await expect(terms).toHaveAttribute("href", `/${SELLER}/conditions-generales-de-vente.aspx?extranet=1`);
  await expect(page.getByRole("button", { name: /Rechercher|Catégories|S’abonner/ })).toHaveCount(0);
});
