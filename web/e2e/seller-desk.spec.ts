import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { apiOf } from "./support/api.ts";
import { type Account, HOUSES, inSeconds, type Lot } from "./support/market.ts";
import {
  AFTER_CLOSE,
  button,
  CLOSING_SECONDS,
  confirm,
  detailsOf,
  download,
  openRow,
  rowOf,
} from "./support/seller.ts";
import type { Server } from "./support/server.ts";
import { sellerOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

const PDF = Buffer.from("%PDF-1.4\n%%EOF\n");

const call = (server: Server, as: Account, method: string, path: string, body?: object) =>
  apiOf(server, as.accessToken.token)(method, path, body);

async function awarded(server: Server, lot: Lot): Promise<void> {
  const awards = () => call(server, sellerOf(server), "GET", `/api/seller/products/${lot.productId}/awards`);
  await expect.poll(awards, AFTER_CLOSE).toHaveLength(1);
}

test("only a seller's staff enter", async ({ browserOf, market }) => {
  const stranger = await browserOf(null);
  await stranger.page.goto("/espace-vendeur/ventes");
  await expect(stranger.page).toHaveURL(/connexion\?returnUrl=%2Fespace-vendeur%2Fventes/);
  const buyer = await browserOf(market.newBidder());
  await buyer.page.goto("/espace-vendeur/ventes");
  await expect(buyer.heading).toHaveText("Cet espace n’est pas ouvert à votre compte");
});

test("before the close: a question, a request and a visit", async ({ browserOf, market, server }) => {
  const buyer = await market.newMember();
  const lot = await market.newLot({ requiredDocuments: [1] });
  const { productId } = lot;
  await call(server, buyer, "POST", `/api/products/${productId}/questions`, { text: "Démarre-t-il ?" });
  await call(server, buyer, "PUT", `/api/v2/clients/${buyer.clientId}/documents/1?fileName=carte.pdf`, PDF);
  await call(server, buyer, "POST", `/api/sales/${productId}/authorization`, {
    message: "Pour mon atelier.",
  });
  const tab = await browserOf(sellerOf(server));
  const { page, main, dialog } = tab;

  await page.goto("/espace-vendeur/questions");
  await expect(await openRow(tab, lot.name)).toContainText("Démarre-t-il ?");
  await expectAccessible(page);
  await button(tab, lot, "Répondre").click();
  await dialog.getByLabel("Votre réponse").fill("Oui, du premier coup.");
  await confirm(tab);
  await expect(rowOf(tab, lot.name)).toBeHidden();
  await tab.press("Répondues");
  await openRow(tab, lot.name);
  await button(tab, lot, "Corriger la réponse").click();
  await expect(dialog.getByLabel("Votre réponse")).toHaveValue("Oui, du premier coup.");
  await dialog.getByLabel("Votre réponse").fill("Oui, avec une batterie neuve.");
  await confirm(tab);
  await expect(detailsOf(tab, lot.name)).toContainText("batterie neuve");

  await main.getByRole("link", { name: /Autorisations\s*1/ }).click();
  await expect(tab.heading).toHaveText("Autorisations");
  await expect(await openRow(tab, lot.name)).toContainText("Pour mon atelier.");
  await expectAccessible(page);
  expect(await download(tab, () => button(tab, lot, "Pièce d’identité").click())).toMatch(/\.pdf$/);
  await button(tab, lot, "Refuser").click();
  await dialog.getByLabel("Motif").selectOption("NotSociety");
  await confirm(tab);
  await tab.press("Refusée");
  await expect(await openRow(tab, lot.name)).toContainText("Vente réservée aux professionnels");
  await button(tab, lot, "Accepter finalement").click();
  await confirm(tab);

  const series = { startDate: inSeconds(1800), durationMinutes: 15, capacity: 2 };
  const [{ slot }] = await call(
    server,
    sellerOf(server),
    "POST",
    `/api/seller/products/${productId}/visit-slots`,
    series,
  );
  await call(server, buyer, "PUT", `/api/products/${productId}/visit`, { slotId: slot.id });
  await main.getByRole("link", { name: "Visites" }).click();
  await expect(tab.heading).toHaveText("Visites");
  await openRow(tab, lot.name);
  await expect(main).toContainText(buyer.email);
  await expectAccessible(page);
});

test("after the close: an offer under the reserve, one refused, and a property's sale cancelled", async ({
  browserOf,
  market,
  server,
}) => {
  test.slow();
  const buyer = await market.newMember();
  const [sold, refused] = [await market.newLot(), await market.newLot()];
  const houseTerms = { bankGuaranteeAmount: 300, awardMode: "seller" };
  const house = await market.newLot({ categoryId: HOUSES, ...houseTerms });
  await call(server, buyer, "POST", "/api/v2/bankguarantee/deposit-bank-guarantee", {
    productId: house.productId,
    method: "transfer",
  });
  await market.receiveDeposit(buyer, house);
  for (const [lot, terms] of [
    [sold, { reservePrice: 5000, legalMode: "brokerage" }],
    [refused, { awardMode: "seller" }],
    [house, houseTerms],
  ] as const) {
    await market.endIn(lot, CLOSING_SECONDS, terms);
    await market.bid(buyer, lot, 1000);
  }
  const [tab, own] = [await browserOf(sellerOf(server)), await browserOf(buyer)];
  const { page, main, dialog } = tab;
  await own.page.goto(house.path);
  for (const lot of [sold, refused, house]) await awarded(server, lot);
  await expect(own.panel).toContainText("La vente ne sera conclue que si");
  await expect(own.panel).not.toContainText(/remporté|adjug|adjudica/i);
  await own.page.goto("/mon-compte/mes-encheres-immobilieres");
  await expect(own.item(house)).toContainText("En attente du vendeur");

  await page.goto(`/espace-vendeur/ventes?lot=${sold.productId}`);
  await openRow(tab, sold.name);
  await button(tab, sold, "Registre signé").click();
  for (const [name, file] of [
    ["le registre", `registre-${sold.productId}.txt`],
    ["le fichier des clés", "cle-de-signature.txt"],
    ["l’attestation de réserve", `reserve-${sold.productId}.txt`],
  ])
    expect(await download(tab, () => dialog.getByRole("button", { name }).click())).toBe(file);
  await dialog.getByRole("button", { name: "Fermer" }).click();
  await button(tab, sold, "Accepter l’offre").click();
  await expect(dialog).toContainText("inférieure à votre prix de réserve");
  await confirm(tab);
  await expect(detailsOf(tab, sold.name)).toContainText("Paiement attendu");
  await expect(detailsOf(tab, sold.name)).not.toContainText(/adju/i);
  expect(
    await download(tab, () =>
      button(tab, sold, /^Facture /)
        .first()
        .click(),
    ),
  ).toMatch(/\.pdf$/);
  await button(tab, sold, "Virement reçu").click();
  await confirm(tab);
  await expect(detailsOf(tab, sold.name)).toContainText("Payé par virement");
  await button(tab, sold, "Annuler la vente").click();
  await expect(dialog).toContainText(/rembourser vous-même 1\s\d{3}/);
  await expectAccessible(page);

  await page.goto(`/espace-vendeur/ventes?lot=${refused.productId}`);
  await openRow(tab, refused.name);
  await button(tab, refused, "Refuser l’offre").click();
  await dialog.getByLabel("Motif").fill("Le service le garde.");
  await confirm(tab);
  await button(tab, refused, "Remettre en vente").click();
  await dialog.locator("button[type=submit]").click();
  await expect(page).toHaveURL(/espace-vendeur\/lots\/\d+/);

  await page.goto(`/espace-vendeur/ventes?lot=${house.productId}`);
  await openRow(tab, house.name);
  await button(tab, house, "Accepter l’offre").click();
  await confirm(tab);
  await expect(detailsOf(tab, house.name)).toContainText("chez le notaire");
  await expect(own.item(house)).toContainText("Offre acceptée");
  await expectAccessible(own.page);
  await expect(button(tab, house, /^Facture/)).toBeHidden();
  expect(await download(tab, () => button(tab, house, "Procès-verbal").click())).toMatch(/\.pdf$/);
  await button(tab, house, "Annuler la vente").click();
  await expect(dialog).toContainText(/sa caution par virement \(300\s€\)/);
  await dialog.getByLabel("Motif").fill("Droit de préemption.");
  await confirm(tab);

  await main.getByRole("link", { name: "Cautions" }).click();
  const row = main.getByRole("row", { name: house.name });
  await row.getByRole("button", { name: "Caution rendue" }).click();
  await confirm(tab);
  await tab.press("Tout");
  await expect(row).toContainText("Remboursée");
});

test("a table is searched, sorted and exported, and acts on all that match", async ({
  browserOf,
  server,
}) => {
  const emails = Array.from({ length: 55 }, (_, rank) => `flotte${rank}@test.example`);
  await call(server, sellerOf(server), "POST", "/api/seller/guests", {
    emails: [...emails, "reste@test.example"],
  });
  const tab = await browserOf(sellerOf(server));
  const { page, main, dialog } = tab;
  await page.goto("/espace-vendeur/extranet");
  await main.getByRole("searchbox").fill("FLOTTÉ");
  await expect(main).toContainText("55 lignes");
  await main.getByRole("button", { name: "Adresse e-mail" }).click();
  await expect(page).toHaveURL(/\?q=FLOTT%C3%89&tri=email$/);
  expect(await download(tab, () => tab.press("Exporter"))).toBe("invites.csv");

  await rowOf(tab, "flotte0@").getByRole("checkbox").check();
  await rowOf(tab, "flotte11@")
    .getByRole("checkbox")
    .click({ modifiers: ["Shift"] });
  const bar = main.getByRole("region", { name: "Sélection" });
  await expect(bar.getByRole("status")).toContainText("12");
  await tab.press("Tout sélectionner (55)");
  await rowOf(tab, "flotte3@").getByRole("checkbox").uncheck();
  await bar.getByRole("button", { name: "Retirer" }).click();
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Retirer" }).click();
  await dialog.getByRole("button", { name: "Terminer" }).waitFor();
  await expect(dialog).toContainText("54 sur 54");
  await tab.press("Terminer");
  await expect(main.getByRole("cell", { name: /^flotte/ })).toHaveText(["flotte3@test.example"]);
});

test("a seller invites guests and changes its profile", async ({ browserOf, server }) => {
  const tab = await browserOf(sellerOf(server));
  const { page, main, dialog } = tab;
  await page.goto("/espace-vendeur/extranet");
  await tab.press("Inviter");
  await dialog.getByLabel("Adresses e-mail à inviter").fill("anne@test.example; bruno@test");
  await dialog.getByRole("button", { name: "Inviter" }).click();
  await expect(dialog.getByRole("alert")).toContainText("bruno@test");
  await dialog
    .getByLabel("Adresses e-mail à inviter")
    .fill("Anne <anne@test.example>\nbruno+ventes@test.example");
  await dialog.getByRole("button", { name: "Inviter" }).click();
  await expect(dialog.getByRole("status")).toContainText("Nouveaux invités");
  await page.keyboard.press("Escape");
  const bruno = main.getByRole("row", { name: "bruno" });
  await expect(bruno).toBeVisible();
  await expectAccessible(page);
  await bruno.getByRole("button", { name: "Retirer" }).click();
  await confirm(tab);
  await expect(bruno).toBeHidden();

  await main.getByRole("link", { name: "Profil" }).click();
  await main.getByLabel("SIRET").fill("1234");
  await expect(main.getByLabel("IBAN")).toBeHidden();
  await tab.press("Enregistrer");
  await expect(main.getByRole("alert")).toContainText("Ce SIRET n’est pas valide");
  await main.getByRole("link", { name: "Tableau de bord" }).click();
  await dialog.getByRole("button", { name: "Rester" }).click();
  await expect(dialog).toBeHidden();
  await main.getByLabel("SIRET").fill("123 456 782 00010");
  await main.getByLabel("Exiger une entreprise vérifiée").check();
  await main.getByLabel("Vos conditions de vente").fill("Enlèvement sous quinze jours.");
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 200 } });
  await main.locator("input[type=file]").setInputFiles({ name: "logo.png", mimeType: "image/png", buffer });
  await expect(main.getByRole("img", { name: "Logo" })).toBeVisible();
  await tab.press("Enregistrer");

  await expect(main).toContainText("Modifications enregistrées.");
  await page.reload();
  await expect(main.getByLabel("Vos conditions de vente")).toHaveValue("Enlèvement sous quinze jours.");
  await expect(main.getByLabel("Exiger une entreprise vérifiée")).toBeChecked();
  await expect(main.getByRole("img", { name: "Logo" })).toBeVisible();
  await expectAccessible(page);
});
