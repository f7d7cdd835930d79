import { expect } from "@playwright/test";
import { fill, fillContact, fillIdentity, finishRegistration } from "./support/account-steps.ts";
import { newEmail } from "./support/market.ts";
import { test } from "./support/test.ts";

const SIRET = "12345678200010";

test("each of the other account types registers with what it needs", async ({ market, browserOf }) => {
  const types = [
    { label: "Société", accountType: 11, civility: 5, companyName: "Organisme fictif", siret: SIRET },
    { label: "Collectivité", accountType: 2, civility: 6, companyName: "Organisme fictif", siret: SIRET },
    { label: "Association", accountType: 3, civility: 7, companyName: "Organisme fictif", siret: null },
    { label: "Autre", accountType: 4, civility: 8, companyName: null, siret: null },
  ];
  for (const { label, ...expected } of types) {
    const [tab, email] = [await browserOf(null), newEmail()];
    await tab.page.goto("/inscription");
    await tab.main.getByLabel("Type de compte").selectOption(label);
    if (expected.companyName) await fill(tab, { "Nom de l’organisme": expected.companyName });
    await fillIdentity(tab, label);
    await tab.press("Continuer");
    await fillContact(tab);
    if (expected.siret) await fill(tab, { SIRET: "123 456 782 00010" });
    await tab.press("Continuer");
    await finishRegistration(tab, email);
    expect(await market.record(await market.logIn(email))).toMatchObject({ ...expected, termsVersion: "1" });
  }
});

test("an address that has an account gets the same welcome, and no session", async ({
  market,
  browserOf,
}) => {
  const { email } = await market.newMember();
  const tab = await browserOf(null, { expectedErrors: /status of 401/ });
  await tab.page.goto("/inscription");
  await fillIdentity(tab);
  await tab.press("Continuer");
  await fillContact(tab);
  await tab.press("Continuer");
  await finishRegistration(tab, email, "un-autre-mot-de-passe");
  await expect(tab.main.getByRole("link", { name: "Se connecter" })).toBeVisible();
  await expect(tab.accountMenu).toBeHidden();
});

test("a step names its faults, and the server's refusal leads back to its field", async ({ browserOf }) => {
  const tab = await browserOf(null, { expectedErrors: /status of 400/ });
  const { main } = tab;
  await tab.page.goto("/portail/inscription-vente-materiels-occasion-collectivite.aspx");
  await main.getByRole("link", { name: "Créer un compte acheteur" }).click();
  await tab.press("Continuer");
  await expect(main.getByLabel("Nom de l’organisme")).toBeFocused();
  await fill(tab, { "Nom de l’organisme": "Commune fictive" });
  await fillIdentity(tab);
  await tab.press("Continuer");

  await fillContact(tab);
  await fill(tab, { SIRET: "12345678200011" });
  await tab.press("Continuer");
  await expect(main.getByRole("alert")).toContainText("Ce SIRET n’est pas valide");
  await main.getByLabel("Pays").selectOption("Allemagne");
  await tab.press("Continuer");

  await fill(tab, { "Adresse e-mail": newEmail(), "Mot de passe": "mot-de-passe-fictif" });
  await tab.press("Créer mon compte");
  await expect(main.getByRole("alert")).toContainText("accepter les conditions");

  await tab.page.route("**/api/v2/clients", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), city: "" } }),
  );
  await main.getByRole("checkbox").check();
  await tab.press("Créer mon compte");
  await expect(main.getByLabel("Ville")).toHaveAccessibleDescription("Cette valeur n’est pas acceptée.");
  await expect(main.getByLabel("Ville")).toBeFocused();
});

test("the banner sends the link again, and goes once it is followed", async ({
  market,
  mailbox,
  browserOf,
}) => {
  const member = await market.newMember({ validated: false });
  const tab = await browserOf(member);
  await tab.page.goto("/mon-compte/mes-alertes");
  await expect(tab.header).toContainText("Email non validé");
  await expect(tab.main).toContainText("Pas encore d’alertes ni de rappels");
  await tab.page.setViewportSize({ width: 390, height: 844 });
  await expect(tab.header).toContainText("Attention, vous n'avez pas validé votre email");

  await mailbox.link(member.email, "/validation-email");
  await tab.header.getByRole("button", { name: "Renvoyer le lien" }).click();
  await expect.poll(() => mailbox.subjects(member.email)).toHaveLength(2);
  await tab.page.goto(await mailbox.link(member.email, "/validation-email"));
  await expect(tab.heading).toHaveText("Votre adresse est validée");
  await expect(tab.accountMenu).toBeVisible();
  await expect(tab.header).not.toContainText("validé");
  await tab.main.getByRole("link", { name: "Continuer" }).click();
  await expect(tab.main).toContainText("Vous recevez par e-mail");
});
