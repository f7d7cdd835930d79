import { expect } from "@playwright/test";
import {
  chooseInMenu,
  fill,
  fillContact,
  fillIdentity,
  finishRegistration,
  logIn,
  PDF,
  submitLogin,
} from "./account-steps.ts";
import type { Mailbox } from "./mailbox.ts";
import { type Market, newEmail } from "./market.ts";
import { Tab } from "./tab.ts";

/** Each bid leaves this long for the next step. */
const SLIDING_SECONDS = 35;
const NEW_PASSWORD = "un-autre-mot-de-passe";

interface Setting {
  tab: Tab;
  market: Market;
  mailbox: Mailbox;
  /** What the live indicator should say. */
  liveness: string;
}

/** From a first visit to a won lot. Gives the new account's address. */
export async function registerAndWin({ tab, market, mailbox, liveness }: Setting): Promise<string> {
  const { page, main } = tab;
  const lot = await market.newLot();
  const email = newEmail();
  const heart = main.getByRole("button", { name: `Favori : ${lot.name}` });

  await page.goto(lot.path);
  await heart.click();
  await tab.dialog.getByRole("link", { name: "Pas encore inscrit ? Inscrivez-vous." }).click();
  await fillIdentity(tab);
  await tab.press("Continuer");
  await fillContact(tab);
  await tab.press("Continuer");
  await finishRegistration(tab, ` ${email.toUpperCase()} `);
  expect(page.url().toLowerCase()).not.toContain("test.example");

  const fromMail = new Tab(await page.context().newPage());
  // At the address that this browser knows the site by, which may be a relay's.
  const { pathname, search } = new URL(await mailbox.link(email, "/validation-email"));
  await fromMail.page.goto(pathname + search);
  await expect(fromMail.heading).toHaveText("Votre adresse est validée");
  await fromMail.main.getByRole("link", { name: "Continuer" }).click();
  await expect(fromMail.heading).toHaveText(lot.name);
  await fromMail.page.close();

  await page.reload();
  await expect(tab.heading).toHaveText(lot.name);
  await expect(heart).toHaveAttribute("aria-pressed", "true");

  await expect(tab.indicator).toHaveText(liveness);
  await tab.draft("1000");
  await market.endIn(lot, SLIDING_SECONDS, { slidingSeconds: SLIDING_SECONDS });
  await tab.confirm.click();
  await expect(tab.panel).toContainText("Vous êtes en tête");

  await chooseInMenu(tab, "Mes informations");
  await expect(tab.heading).toHaveText("Mes informations");
  await market.bid(market.newBidder(), lot, 1100);
  await expect(tab.toasts).toContainText(`Vous n'êtes plus meilleur enchérisseur${lot.name}1 100 € TTC`);

  await tab.header.getByRole("link", { name: "Mes enchères" }).click();
  const row = tab.item(lot);
  await expect(row).toContainText("Dépassée");
  await row.getByRole("button", { name: "Enchérir" }).click();
  await row.getByRole("button", { name: "1 200 €" }).click();
  await tab.confirm.click();
  await expect(row).toContainText("En tête");

  await expect(row).toContainText("Remportée", { timeout: 60_000 });
  await main.getByRole("link", { name: "Remportées" }).click();
  await expect(main.getByRole("region", { name: "Remportées" })).toContainText(lot.name);
  await expect.poll(() => mailbox.subjects(email).join()).toContain("Vous avez remporté la vente");

  await chooseInMenu(tab, "Mes favoris");
  await expect(tab.item(lot)).toContainText("Vendu");
  return email;
}

export async function uploadDocument(tab: Tab): Promise<void> {
  await chooseInMenu(tab, "Mes documents");
  const place = tab.main.getByRole("region", { name: "Justificatif de domicile" });
  const chooser = tab.page.waitForEvent("filechooser");
  await place.getByRole("button", { name: "Ajouter un fichier" }).click();
  await (await chooser).setFiles(PDF);
  await expect(place).toContainText("En cours de vérification");
}

export async function resetPasswordAndLogOut({ tab, mailbox }: Setting, email: string): Promise<void> {
  const { page, main } = tab;
  await chooseInMenu(tab, "Se déconnecter");
  await expect(page).toHaveURL("/succes-deconnexion");
  await main.getByRole("link", { name: "Se connecter" }).click();
  await main.getByRole("link", { name: "Mot de passe oublié" }).click();
  await expect(tab.heading).toHaveText("Mot de passe oublié");
  await fill(tab, { "Adresse e-mail": email });
  await tab.press("Envoyer le lien");
  await expect(main).toContainText("Consultez votre messagerie");

  const link = await mailbox.link(email, "/reset-password/fr-FR/");
  for (const answer of ["Votre mot de passe est modifié", "Ce lien n’est plus valable"]) {
    await page.goto(link);
    await fill(tab, { "Nouveau mot de passe": NEW_PASSWORD });
    await tab.press("Enregistrer le mot de passe");
    await expect(main).toContainText(answer);
  }

  await tab.header.getByRole("link", { name: "Se connecter" }).click();
  await submitLogin(tab, email);
  await expect(main.getByRole("alert")).toContainText("incorrect");
  await logIn(tab, email, NEW_PASSWORD);

  await chooseInMenu(tab, "Se déconnecter");
  await expect(tab.heading).toHaveText("Vous êtes déconnecté");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("token")))).toEqual(
    [],
  );
}
