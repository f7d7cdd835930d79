import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { fill, fillContact, fillIdentity, finishRegistration, submitLogin } from "./support/account-steps.ts";
import { Buyer } from "./support/buyer.ts";
import { enterMarketplaceIdentity } from "./support/identities.ts";
import { runAction, selectAll } from "./support/lot-table.ts";
import type { Mailbox } from "./support/mailbox.ts";
import { newEmail, PASSWORD } from "./support/market.ts";
import { enrolApp } from "./support/second-factor.ts";
import { confirm, download, openRow, openSection, picture } from "./support/seller.ts";
import { startServer } from "./support/server.ts";
import type { Tab } from "./support/tab.ts";
import { test as base } from "./support/test.ts";

const test = base.extend({
  server: [
    async ({ mailbox }, use) => {
      const server = await startServer({ ENCAN_MAIL__SMTP_URL: mailbox.url }, { empty: true });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
});

const SELLER = "Commune fictive";
const COMPANY = "Garage fictif";
const [APPROVED, REFUSED] = ["Benne fictive", "Citadine fictive"];
const REASON = "Indiquez le kilométrage.";
const END = `15/06/${new Date().getFullYear() + 1} 18:00`;
const CSV = [
  "Référence;Nom du lot;Catégorie;Mise à prix;Fin de la vente;Réservé aux professionnels;Autorisation requise;Documents requis",
  `VL-1;${APPROVED};VU;1500;${END};oui;oui;Kbis`,
  `VL-2;${REFUSED};VP;900;${END};oui;oui;Kbis`,
].join("\n");

const rowOf = ({ main }: Tab, text: string) => main.getByRole("row").filter({ hasText: text });

async function setUpSeller(admin: Tab, clerkEmail: string): Promise<void> {
  const { page, main } = admin;
  const nextStep = main.locator("[aria-current=step]").getByRole("link");
  await expect(nextStep).toHaveText("Renseigner l’identité de facturation");
  await enterMarketplaceIdentity(admin);
  await expectAccessible(page);
  await openSection(admin, "Vue d’ensemble");
  await expect(nextStep).toHaveText("Créer un vendeur");
  await expectAccessible(page);
  await main.getByRole("link", { name: "Voir ce qu’il reste à faire" }).click();
  await main.getByRole("link", { name: "Renseigner les mentions légales" }).click();
  await fill(admin, { Éditeur: "Éditions fictives", "Adresse e-mail": newEmail() });
  await admin.press("Enregistrer");
  await expect(main).toContainText("Modifications enregistrées.");

  await openSection(admin, "Vue d’ensemble");
  await nextStep.filter({ hasText: "Créer un vendeur" }).click();
  await main.getByLabel("Type", { exact: true }).selectOption("authority");
  await fill(admin, {
    "Nom de l’organisation": SELLER,
    "Numéro et rue": "1 rue Fictive",
    "Code postal": "75000",
    Ville: "Fictiville",
    IBAN: "FR7630006000011234567890189",
  });
  await admin.press("Créer le vendeur");
  await fill(admin, { "Adresse e-mail à inviter": clerkEmail });
  await admin.press("Inviter");
  await expect(main).toContainText(`Invitation créée pour ${clerkEmail}`);
  await expectAccessible(page);
}

async function importAndSubmit(clerk: Tab): Promise<void> {
  const { page, main } = clerk;
  await expect(main).toContainText("Premiers pas");
  await expect(main).toContainText("Vos lots ne peuvent pas encore être publiés");
  await expectAccessible(page);
  await main.getByRole("link", { name: "Compléter le profil" }).click();
  await fill(clerk, { SIRET: "123 456 782 00010" });
  await clerk.press("Enregistrer");
  await expect(main).not.toContainText("Vos lots ne peuvent pas encore être publiés");
  await openSection(clerk, "Tableau de bord");
  await main.getByRole("link", { name: "Importer des lots" }).click();
  await main
    .getByLabel("Choisir un fichier")
    .setInputFiles({ name: "parc.csv", mimeType: "text/csv", buffer: Buffer.from(CSV) });
  await expect(main).toContainText("Nouveaux lots : 2");
  await expectAccessible(page);
  await clerk.press("Importer en brouillons");
  await main.getByRole("link", { name: "Ajouter les photos" }).click();

  const photos = [await picture(page, "VL-1.png", "teal"), await picture(page, "vl-2 (1).png", "tan")];
  await main.getByLabel("Choisir des photos").setInputFiles(photos);
  await expect(rowOf(clerk, "VL-1.png")).toContainText(APPROVED);
  await clerk.press("Envoyer les photos");
  await main.getByRole("link", { name: "Voir les brouillons" }).click();
  await selectAll(clerk, 2);
  await expect(main.getByRole("img", { name: "Sans photo" })).toHaveCount(0);
  await clerk.press("Soumettre à validation");
  await runAction(clerk, "Soumettre à validation", 2);
  await clerk.press("Terminer");
  await expectAccessible(page);
}

async function moderate(admin: Tab): Promise<void> {
  await openSection(admin, "Vue d’ensemble");
  await admin.main.getByRole("link", { name: "Approuver le lot" }).click();
  await expect(rowOf(admin, REFUSED)).toBeVisible();
  await expectAccessible(admin.page);
  await rowOf(admin, REFUSED).getByRole("button", { name: "Examiner" }).click();
  await admin.dialog.getByRole("button", { name: "Refuser" }).click();
  await admin.dialog.getByLabel("Motif").fill(REASON);
  await confirm(admin);
  await rowOf(admin, APPROVED).getByRole("button", { name: "Examiner" }).click();
  await expect(admin.dialog).toContainText("Approuver publie ce lot");
  await expectAccessible(admin.page);
  await admin.dialog.getByRole("button", { name: "Approuver" }).click();
  await expect(admin.main).toContainText("Aucun lot à modérer");
}

async function registerAndFindLot(tab: Tab, mailbox: Mailbox, company?: string): Promise<void> {
  const { page, main } = tab;
  const email = newEmail();
  await page.goto("/inscription");
  if (company) {
    await main.getByLabel("Type de compte").selectOption("Société");
    await fill(tab, { "Nom de l’organisme": company });
  }
  await fillIdentity(tab);
  await tab.press("Continuer");
  await fillContact(tab);
  if (company) await fill(tab, { SIRET: "123 456 782 00010" });
  await tab.press("Continuer");
  await finishRegistration(tab, email);
  await page.goto(await mailbox.link(email, "/validation-email"));
  await expect(tab.heading).toHaveText("Votre adresse est validée");

  await page.goto("/ventes-occasions");
  await main.getByRole("link", { name: APPROVED }).first().click();
  await expect(tab.indicator).toHaveText("En direct");
}

test("an empty marketplace gets its administrator, a seller, a lot and a first bid", async ({
  server,
  mailbox,
  browserOf,
}) => {
  // Four people, from their first visit.
  test.setTimeout(300_000);
  const [adminEmail, clerkEmail] = [newEmail(), newEmail()];
  const admin = await browserOf(null);
  const banner = admin.page.getByText("Ce site n’a pas encore d’administrateur");
  await admin.page.goto("/");
  await expect(banner).toContainText("encan admin create");
  await expectAccessible(admin.page);
  await server.createAdministrator(adminEmail, PASSWORD);
  await admin.page.goto("/connexion");
  await submitLogin(admin, adminEmail);
  await expect(admin.page).toHaveURL("/administration");
  await expect(banner).toBeHidden();
  await enrolApp(admin.main);
  await setUpSeller(admin, clerkEmail);

  const clerk = await browserOf(null);
  await clerk.page.goto(await mailbox.link(clerkEmail, "/invitation/"));
  await fill(clerk, { Prénom: "Agent", Nom: "Fictif", "Mot de passe": PASSWORD });
  await clerk.press("Accepter l’invitation");
  await enrolApp(clerk.main);
  await importAndSubmit(clerk);

  await moderate(admin);
  await openSection(clerk, "Lots");
  await expect(rowOf(clerk, REFUSED)).toContainText("Renvoyé");
  await expect(await openRow(clerk, REFUSED)).toContainText(REASON);
  await expect(rowOf(clerk, APPROVED)).toContainText("En cours");
  await expectAccessible(clerk.page);

  const company = await browserOf(null);
  await registerAndFindLot(company, mailbox, COMPANY);
  const buyer = new Buyer(company);
  await buyer.askAuthorization("Pour notre atelier.");
  await expect(company.dialog).toContainText("Participation en attente de vos documents.");
  await expectAccessible(company.page);
  await buyer.giveDocument("Extrait Kbis");
  await expect(company.panel).toContainText("Votre demande est en attente.");

  await openSection(clerk, "Autorisations");
  const request = await openRow(clerk, COMPANY);
  const kbis = request.getByRole("button", { name: "Extrait Kbis" });
  expect(await download(clerk, () => kbis.click())).toMatch(/\.pdf$/);
  await expectAccessible(clerk.page);
  await request.getByRole("button", { name: "Accepter" }).click();
  await Promise.all([
    expect(company.toasts).toContainText("Le vendeur a accepté votre demande."),
    confirm(clerk),
  ]);
  await company.bid("1500");
  await expect(company.panel).toContainText("Vous êtes en tête");

  const person = await browserOf(null);
  await registerAndFindLot(person, mailbox);
  await expect(person.panel).toContainText("Cette vente est réservée aux professionnels.");
  await expect(person.amount).toBeHidden();
  await expectAccessible(person.page);
});
