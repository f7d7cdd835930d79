import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { adminPaths } from "../src/lib/console-paths.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { fill, PDF } from "./support/account-steps.ts";
import { apiOf } from "./support/api.ts";
import { runAction, selectAll } from "./support/lot-table.ts";
import { inSeconds, LIGHT_VEHICLES, newEmail } from "./support/market.ts";
import { openRow } from "./support/seller.ts";
import { administratorOf, staffOf } from "./support/staff.ts";
import type { Tab } from "./support/tab.ts";
import { test } from "./support/test.ts";

// A store of their own, since they change its content and approve its whole queue.
test.use({ serverSettings: { ENCAN_PAYBOX__SIMULATOR: "true", ENCAN_SITE__NAME: "Encan administré" } });

const rowOf = ({ main }: Tab, text: string) => main.getByRole("row").filter({ hasText: text });

async function confirm({ dialog }: Tab, button: string, reason?: string): Promise<void> {
  if (reason) await dialog.getByLabel("Motif").fill(reason);
  await dialog.getByRole("button", { name: button, exact: true }).click();
}

test("a request to sell becomes a seller, whose lots are moderated", async ({
  browserOf,
  server,
  market,
  mailbox,
}) => {
  const member = await market.newMember();
  const organisation = `Commune fictive ${randomUUID().slice(0, 8)}`;
  const author = { firstName: "Compte", lastName: "Fictif", email: member.email, phone: "01 99 00 12 34" };
  await apiOf(server, null)("POST", "/api/seller-requests", {
    ...author,
    organisation,
    sellerKind: "authority",
    subject: "equipment",
  });

  const tab = await browserOf(administratorOf(server));
  const { page, main } = tab;
  await page.goto("/administration");
  await expect(main.getByRole("heading", { name: "Activité" })).toBeVisible();
  await expectAccessible(page);
  await main.getByRole("link", { name: /Demandes pour vendre/ }).click();
  await (await openRow(tab, organisation)).getByRole("button", { name: "Créer le vendeur" }).click();
  await expect(main.getByLabel("Nom de l’organisation")).toHaveValue(organisation);
  await fill(tab, {
    "Numéro et rue": "1 rue Fictive",
    "Code postal": "75000",
    Ville: "Fictiville",
    SIRET: "12345678200010",
    IBAN: "FR7630006000011234567890189",
  });
  await expectAccessible(page);
  await tab.press("Créer le vendeur");
  await expect(tab.heading).toHaveText(organisation);
  const invitation = (await mailbox.link(member.email, "/invitation/")).split("/").at(-1);
  await expect(main.getByLabel("Lien d’invitation")).toHaveValue(`${server.url}/invitation/${invitation}`);

  await tab.press("Enregistrer un virement");
  await fill(tab, { Montant: "1 250,50", Référence: "Virement fictif" });
  await confirm(tab, "Enregistrer");
  await expect(rowOf(tab, "Virement fictif")).toBeVisible();
  await expect(main.getByRole("status")).toHaveText(/Ce vendeur vous doit 1\s250,50\s€/);
  await expectAccessible(page);

  const { token } = member.accessToken;
  await apiOf(server, token)("POST", `/api/invitations/${invitation}`, {});
  const submit = async (name: string) => {
    const terms = { startPrice: 1000, bidStep: 100, endDate: inSeconds(3600) };
    return (
      await apiOf(server, token)("POST", "/api/seller/products", {
        name,
        categoryId: LIGHT_VEHICLES,
        publish: true,
        ...terms,
      })
    ).productId;
  };
  await submit("Tracteur fictif");
  const edited = await submit("Remorque fictive");
  const taken = await submit("Balayeuse fictive");

  // One lot is edited after the queue was shown, and a colleague approves another after the preview.
  await page.goto("/administration/moderation");
  await selectAll(tab, 3);
  await apiOf(server, token)("PATCH", `/api/seller/products/${edited}`, { description: "Jamais relue." });
  await tab.press("Approuver");
  await expect(tab.dialog).toContainText(/Lots concernés\s: 2.*modifié depuis.*Remorque fictive/);
  await expectAccessible(page);
  await staffOf(server).admin("POST", "/api/admin/moderation", { productIds: [taken], approve: true });
  await runAction(tab, "Approuver", 2, 1);
  await expect(tab.dialog).toContainText(/Lots non traités\s: 2.*Balayeuse fictive/);
  await tab.press("Terminer");
  await selectAll(tab, 1);
  await tab.press("Refuser");
  await confirm(tab, "Voir l’aperçu", "Décrivez son état.");
  await runAction(tab, "Refuser", 1);
  await tab.press("Terminer");
  await expect(main.getByText("Aucun lot à modérer")).toBeVisible();
});

test("an administrator steps into a running sale, and the journal keeps it", async ({
  browserOf,
  server,
  market,
}) => {
  const lot = await market.newLot();
  const tab = await browserOf(administratorOf(server));
  const { page, dialog } = tab;
  const row = rowOf(tab, lot.name);
  await page.goto(`/administration/ventes?q=${encodeURIComponent(lot.name)}`);
  await expect(row.getByTestId("price")).toHaveText(/1\s000/);
  await market.bid(market.newBidder(), lot, 1500);
  await expect(row.getByTestId("price").first()).toHaveText(/1\s500/);
  const details = await openRow(tab, lot.name);
  await details.getByRole("button", { name: "Mettre à la une" }).click();
  await runAction(tab, "Mettre à la une", 1);
  await tab.press("Terminer");
  await expect(row.getByRole("img", { name: "À la une" })).toBeVisible();
  await expectAccessible(page);

  await details.getByRole("button", { name: "Enchérisseurs" }).click();
  await dialog.getByRole("button", { name: "Annuler ses enchères" }).click();
  await expect(dialog).toContainText("Ce motif est public");
  await confirm(tab, "Annuler ses enchères", "Erreur de saisie");
  await expect(dialog.getByText("Enchères annulées")).toBeVisible();
  await page.keyboard.press("Escape");

  const { endDate } = await market.sale(lot);
  await details.getByRole("button", { name: "Prolonger" }).click();
  await expect(dialog).toContainText("Ce motif est public");
  await confirm(tab, "Voir l’aperçu", "Panne fictive");
  await runAction(tab, "Prolonger", 1);
  await tab.press("Terminer");
  expect(Date.parse((await market.sale(lot)).endDate) - Date.parse(endDate)).toBe(3_600_000);

  await details.getByRole("button", { name: "Retirer de la vente" }).click();
  await confirm(tab, "Voir l’aperçu", "Lot indisponible");
  await runAction(tab, "Retirer de la vente", 1);
  await expect(row).toBeHidden();

  await page.goto(`/administration/journal?lot=${lot.productId}`);
  await expect(rowOf(tab, "Enchères annulées")).toContainText("Erreur de saisie");
  await expect(rowOf(tab, "Lot retiré de la vente")).toBeVisible();
  await expectAccessible(page);
  await page.goto("/administration/moteur");
  await expect(tab.main.getByRole("definition").first()).toHaveText(/\d/);
  await expectAccessible(page);
});

test("a client's document is refused, and he is blacklisted with his bids", async ({
  browserOf,
  server,
  market,
}) => {
  const member = await market.newMember();
  const own = await browserOf(member);
  await own.page.goto("/administration");
  await expect(own.heading).toHaveText("Cet espace n’est pas ouvert à votre compte");
  await own.page.goto("/mon-compte/mes-documents");
  await own.main.locator("input[type=file]").first().setInputFiles(PDF);
  await expect(own.main.getByText("En cours de vérification")).toBeVisible();
  await own.page.close();

  const tab = await browserOf(administratorOf(server));
  const { page, main } = tab;
  await page.goto("/administration/documents");
  const row = await openRow(tab, `Client n° ${member.clientId}`);
  const download = page.waitForEvent("download");
  await row.getByRole("button", { name: "Télécharger" }).click();
  expect((await download).suggestedFilename()).toMatch(/\.pdf$/);
  await expectAccessible(page);
  await row.getByRole("button", { name: "Refuser" }).click();
  await confirm(tab, "Refuser", "Illisible");
  await expect(row).toBeHidden();

  await page.goto(`/administration/clients?q=${member.email}`);
  await rowOf(tab, member.email).getByRole("link").click();
  await expect(rowOf(tab, "Illisible")).toContainText("Refusé");
  const lot = await market.newLot();
  await market.bid(member, lot, 5000, "auto");
  await tab.press("Mettre sur liste noire");
  await expect(tab.dialog.getByRole("listitem")).toContainText([lot.name]);
  await expect(tab.dialog.getByRole("checkbox", { name: "Annuler ces enchères" })).toBeChecked();
  await expectAccessible(page);
  await confirm(tab, "Mettre sur liste noire", "Enchères de complaisance");
  await expect(main.getByText("Liste noire", { exact: true })).toBeVisible();
  await expectAccessible(page);
  expect(await market.accepts(member.accessToken.token)).toBe(false);
  await page.goto(lot.path);
  await expect(main).toContainText("a annulé les enchères de l’enchérisseur 1.");
});

test("content is checked, kept from loss, and published", async ({ browserOf, server }) => {
  const tab = await browserOf(administratorOf(server));
  const { page, main } = tab;
  await page.goto("/administration/contenu");
  await fill(tab, { Éditeur: "Éditions fictives", "Adresse e-mail": newEmail() });
  await main.getByRole("heading", { name: "Pages d’information" }).click();
  await tab.press("Ajouter");
  const entry = main.getByRole("group", { name: "Pages d’information 1" });
  await entry.getByLabel("Titre").fill("Aide fictive");
  await entry.getByLabel("Adresse de la page").fill("Mon aide");
  await entry.getByLabel("Texte").fill("Un paragraphe.");
  await tab.press("Enregistrer");
  await expect(entry.getByLabel("Adresse de la page")).toBeFocused();
  await expectAccessible(page);
  await entry.getByLabel("Adresse de la page").fill("aide");

  await tab.press("Deutsch");
  await confirm(tab, "Rester");
  await tab.press("Enregistrer");
  await expect(main.getByText("Modifications enregistrées.")).toBeVisible();
  await tab.press("Deutsch");
  await expect(main.getByText("Cette langue affiche le contenu français.")).toBeVisible();
  await expect(main.getByLabel("Éditeur")).toHaveValue("Éditions fictives");

  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("/informations/aide");
  await expect(tab.heading).toHaveText("Aide fictive");
  expect(fetched.filter((url) => url.endsWith("/console.json"))).toEqual([]);
});

test("a card attempt left open is settled by hand", async ({ browserOf, server, market }) => {
  const lot = await market.newLot({ bankGuaranteeAmount: 300 });
  const { accessToken, clientId } = await market.newMember();
  await apiOf(server, accessToken.token)("POST", "/api/v2/bankguarantee/deposit-bank-guarantee", {
    method: "card",
    clientId,
    productId: lot.productId,
  });

  const tab = await browserOf(administratorOf(server));
  await tab.page.goto("/administration/paiements?etat=all");
  const row = rowOf(tab, `Lot n° ${lot.productId}`);
  await row.getByRole("button", { name: "Trancher" }).click();
  await confirm(tab, "Enregistrer", "Vu dans le back-office");
  await expect(tab.dialog.getByRole("alert")).toHaveText("Choisissez une réponse.");
  await tab.dialog.getByRole("radio", { name: /Accepté, pour ce montant/ }).check();
  await expectAccessible(tab.page);
  await confirm(tab, "Enregistrer");
  await expect(row).toContainText("Accepté");
});

test("mails that were given up are sent, one or all, once their cause is mended", async ({
  browserOf,
  server,
  mailbox,
}) => {
  const emails = [newEmail(), newEmail(), newEmail()];
  for (const email of emails) mailbox.refused.add(email);
  await staffOf(server).seller("POST", "/api/seller/guests", { emails });
  await expect.poll(async () => (await staffOf(server).admin("GET", "/api/admin/jobs")).total).toBe(3);

  const tab = await browserOf(administratorOf(server));
  await tab.page.goto(adminPaths.jobs);
  await expect(tab.main).toContainText("No such user");
  await expectAccessible(tab.page);
  mailbox.refused.clear();
  const sent = () => emails.flatMap((email) => mailbox.subjects(email));
  await (await openRow(tab, "Envoi d’un e-mail")).getByRole("button", { name: "Réessayer" }).click();
  await expect.poll(sent).toHaveLength(1);
  await tab.press("Tout relancer");
  await expect(tab.main).toContainText("Tâches relancées");
  await expect.poll(sent).toHaveLength(3);
});
