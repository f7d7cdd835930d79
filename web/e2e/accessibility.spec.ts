import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { fillContact, fillIdentity, PDF } from "./support/account-steps.ts";
import { HOUSES, inSeconds } from "./support/market.ts";
import { test } from "./support/test.ts";

const TEXT_PAGES = {
  "/welcome/compte@test.example/Compte": "Bienvenue, Compte",
  "/succes-deconnexion": "Vous êtes déconnecté",
  "/informations/conditions-generales-de-vente": "Une enchère vous engage",
  "/informations/politique-confidentialite": "Qui le voit",
  "/informations/politique-cookie": "Nécessaires au site",
  "/informations/plan-du-site": "Poids lourds",
};

for (const viewport of [
  { width: 390, height: 844 },
  { width: 1440, height: 900 },
]) {
  test(`a visitor's pages pass axe at ${viewport.width} px`, async ({ market, browserOf }) => {
    await market.newListedLot({ professionalsOnly: true, endDate: inSeconds(100) });
    const tab = await browserOf(null, { viewport, reducedMotion: "reduce", firstVisit: true });
    const { page } = tab;

    for (const path of ["/", "/ventes-occasions"]) {
      await page.goto(path);
      await expect(page.getByRole("article").first()).toBeVisible();
      await expectAccessible(page);
    }
    await page.getByRole("button", { name: "Favori" }).first().click();
    await expect(tab.dialog).toContainText("Ajouter aux favoris");
    await expectAccessible(page);

    for (const [path, text] of Object.entries(TEXT_PAGES)) {
      await page.goto(path);
      await expect(tab.main).toContainText(text);
      await expectAccessible(page);
    }
    for (const path of [
      "/connexion",
      "/mot-de-passe-oublie",
      "/reset-password/fr-FR/1/fictif",
      "/inscription",
    ]) {
      await page.goto(path);
      await tab.main.locator("button[type=submit]").click();
      await expect(page.getByRole("alert").first()).toBeVisible();
      await expectAccessible(page);
    }
    for (const fillStep of [fillIdentity, fillContact]) {
      await fillStep(tab);
      await tab.press("Continuer");
      await expectAccessible(page);
    }
  });

  test(`the customer's space passes axe at ${viewport.width} px`, async ({ market, browserOf }) => {
    const me = await market.newMember();
    const house = await market.newLot({ categoryId: HOUSES });
    await market.bid(me, house, 1000);
    await market.addFavorite(me, house);
    await market.decide(me, { isVip: true });
    const tab = await browserOf(me, { viewport, reducedMotion: "reduce" });
    const { page, main } = tab;

    for (const [path, text] of Object.entries({
      "mes-encheres/remportee": "Aucun lot remporté",
      "mes-encheres-immobilieres": house.name,
      "mes-favoris": house.name,
      "presentation-vip": "Vous êtes VIP",
      "mes-informations": "Exporter mes données",
    })) {
      await page.goto(`/mon-compte/${path}`);
      await expect(main).toContainText(text);
      await expectAccessible(page);
    }
    for (const opener of ["Modifier l’adresse e-mail", "Modifier le mot de passe", "Supprimer"]) {
      await tab.press(opener);
      await expectAccessible(page);
      await page.keyboard.press("Escape");
    }

    await page.goto("/mon-compte/mes-documents");
    await main.locator("input[type=file]").first().setInputFiles(PDF);
    await expect(main).toContainText(PDF.name);
    await expectAccessible(page);

    await page.goto("/mon-compte/mes-encheres");
    await tab.press("Mon maximum");
    await expect(main.getByRole("textbox")).toBeVisible();
    await expectAccessible(page);
    // Over the open form, the menu may cover half of a control, which axe takes for a target that is too small.
    await page.goto("/mon-compte/presentation-vip");
    await expect(main).toContainText("Vous êtes VIP");
    await tab.accountMenu.click();
    await expectAccessible(page);
  });

  test(`bidding passes axe at ${viewport.width} px`, async ({ market, browserOf }) => {
    const lot = await market.newLot({ description: "Lot fictif.", reservePrice: 5000, showReserve: true });
    const tab = await browserOf(market.newBidder(), { viewport, reducedMotion: "reduce" });
    await tab.watch(lot);
    await tab.bid("1000");
    await expectAccessible(tab.page);

    await market.bid(market.newBidder(), lot, 1100);
    await tab.toasts.hover();
    await expect(tab.page.getByRole("img", { name: "Évolution du prix" })).toBeVisible();
    await expectAccessible(tab.page);

    await tab.draft("50000");
    await expectAccessible(tab.page);
  });
}
