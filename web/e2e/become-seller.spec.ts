import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { fill } from "./support/account-steps.ts";
import { newEmail, PASSWORD } from "./support/market.ts";
import { staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

test("a town hall asks to be registered as a seller", async ({ server, browserOf }) => {
  const email = newEmail();
  const tab = await browserOf(null);
  const { page, main, header } = tab;
  await page.goto("/");
  await header.getByRole("button", { name: "Vendre" }).click();
  await header.getByRole("link", { name: "Vendre des véhicules ou du matériel" }).click();
  await expect(tab.heading).toContainText("vos véhicules et votre matériel");
  await expectAccessible(page);

  await main.getByRole("link", { name: "S’inscrire comme vendeur" }).click();
  await fill(tab, {
    "Nom de l’organisme": "Commune fictive",
    SIRET: "12345678200011",
    "Numéro et rue": "1 rue Fictive",
    "Code postal": "75000",
    Ville: "Fictiville",
    Prénom: "Compte",
    Nom: "Fictif",
    "Adresse e-mail": email,
    Téléphone: "01 99 00 12 34",
  });
  await tab.press("Envoyer la demande");
  await expect(main.getByLabel("SIRET")).toBeFocused();
  await expectAccessible(page);
  await fill(tab, { SIRET: "12345678200010" });
  await tab.press("Envoyer la demande");
  await expect(main).toContainText("Votre demande est envoyée");

  const { value } = await staffOf(server).admin("GET", "/api/admin/seller-requests");
  expect(value[0].form).toMatchObject({ subject: "registration", email, business: { city: "Fictiville" } });
});

test("a request for information needs no business details", async ({ server, browserOf }) => {
  const tab = await browserOf(null);
  await tab.page.goto("/vendre/demande-infos");
  await tab.main.getByRole("link", { name: "Vendre un bien immobilier" }).click();
  await fill(tab, {
    "Nom de l’organisme": "Commune fictive",
    Prénom: "Compte",
    Nom: "Fictif",
    "Adresse e-mail": newEmail(),
    Téléphone: "01 99 00 12 34",
    "Ce que vous souhaitez vendre": "Une école fictive",
  });
  await tab.press("Envoyer la demande");
  await expect(tab.main).toContainText("Votre demande est envoyée");
  const { value } = await staffOf(server).admin("GET", "/api/admin/seller-requests");
  expect(value[0].form).toMatchObject({ subject: "realEstate", message: "Une école fictive" });
});

test("an invitation leads a newcomer and a member into the console, once", async ({
  market,
  server,
  mailbox,
  browserOf,
}) => {
  const { seller, admin } = staffOf(server);
  const { id } = (await seller("GET", "/api/seller/overview")).seller;
  async function invite(email: string) {
    await admin("POST", `/api/admin/sellers/${id}/staff`, { email });
    return mailbox.link(email, "/invitation");
  }

  const link = await invite(newEmail());
  const newcomer = await browserOf(null, { expectedErrors: /400/ });
  await newcomer.page.goto(link);
  await fill(newcomer, { Prénom: "Compte", Nom: "Fictif", "Mot de passe": PASSWORD });
  await expectAccessible(newcomer.page);
  await newcomer.press("Accepter l’invitation");
  await expect(newcomer.page).toHaveURL("/espace-vendeur");
  await newcomer.page.goto(link);
  await expect(newcomer.heading).toHaveText("Ce lien n’est plus valable");
  await newcomer.page.goto("/connexion");
  await expect(newcomer.page).toHaveURL("/espace-vendeur");

  const member = await browserOf(null);
  await member.page.goto(await invite((await market.newMember()).email));
  await fill(member, { "Mot de passe": PASSWORD });
  await member.press("Se connecter");
  await member.press("Accepter l’invitation");
  await expect(member.page).toHaveURL("/espace-vendeur");
  await member.accountMenu.click();
  await expect(member.header.getByRole("link", { name: "Espace vendeur" })).toBeVisible();
});
