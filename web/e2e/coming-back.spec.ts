import { expect } from "@playwright/test";
import { fill, fillContact, fillIdentity, finishRegistration, logIn } from "./support/account-steps.ts";
import { newEmail, PASSWORD } from "./support/market.ts";
import { PHONE } from "./support/phone.ts";
import { test } from "./support/test.ts";

test("a registration survives Back, and its link leads another device to the lot and its heart", async ({
  market,
  mailbox,
  browserOf,
}) => {
  const [lot, email] = [await market.newLot(), newEmail()];
  const heart = { name: `Favori : ${lot.name}` };
  const tab = await browserOf(null, PHONE);
  const { page, main, dialog } = tab;
  await page.goto(lot.path);
  await main.getByRole("button", heart).click();
  await dialog.getByRole("link", { name: "Inscrivez-vous" }).click();
  await fillIdentity(tab);
  await tab.press("Continuer");
  await fillContact(tab);
  await tab.press("Continuer");
  await fill(tab, { "Mot de passe": PASSWORD });

  await page.goBack();
  await expect(main.getByLabel("Ville")).toHaveValue("Fictiville");
  await expect.poll(() => page.evaluate(() => history.state.isCopy)).toBe(true);
  await page.goBack();
  await expect(main.getByLabel("Prénom")).toHaveValue("Compte");
  await page.goBack();
  await expect(tab.heading).toHaveText(lot.name);
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(PASSWORD);
  await page.goForward();
  await tab.press("Continuer");
  await tab.press("Continuer");
  await finishRegistration(tab, email);

  const other = await browserOf(null);
  await other.page.goto(await mailbox.link(email, "/validation-email"));
  await other.main.getByRole("link", { name: "Se connecter" }).click();
  await logIn(other, email);
  await expect(other.main.getByRole("button", heart)).toHaveAttribute("aria-pressed", "true");
  await expect(other.page).toHaveURL(lot.path);
});

test("a reset link leads another device to the lot and its heart", async ({ market, mailbox, browserOf }) => {
  const [lot, { email }] = [await market.newLot(), await market.newMember()];
  const heart = { name: `Favori : ${lot.name}` };
  const tab = await browserOf(null);
  await tab.page.goto(lot.path);
  await tab.main.getByRole("button", heart).click();
  await tab.dialog.getByRole("link", { name: "Connectez-vous" }).click();
  await tab.main.getByRole("link", { name: "Mot de passe oublié" }).click();
  await expect(tab.heading).toHaveText("Mot de passe oublié");
  await fill(tab, { "Adresse e-mail": email });
  await tab.press("Envoyer le lien");

  const other = await browserOf(null);
  await other.page.goto(await mailbox.link(email, "/reset-password/"));
  await fill(other, { "Nouveau mot de passe": "un-autre-mot-de-passe" });
  await other.press("Enregistrer le mot de passe");
  await other.main.getByRole("link", { name: "Se connecter" }).click();
  await logIn(other, email, "un-autre-mot-de-passe");
  await expect(other.main.getByRole("button", heart)).toHaveAttribute("aria-pressed", "true");
  await expect(other.page).toHaveURL(lot.path);
});
