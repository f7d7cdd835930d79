import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { chooseInMenu, fill, logIn, PDF } from "./support/account-steps.ts";
import { newEmail, PASSWORD } from "./support/market.ts";
import { test } from "./support/test.ts";

const expectedErrors = /status of 4\d\d/;

test("a protected page sends a stranger to register, and back to itself", async ({ market, browserOf }) => {
  const member = await market.newMember();
  const tab = await browserOf(null, { expectedErrors });
  const returnUrl = "%2Fmon-compte%2Fmes-favoris%3Fp%3Djournal";
  await tab.page.goto("/mon-compte/mes-favoris?p=journal");
  await expect(tab.page).toHaveURL(`/inscription?p=journal&returnUrl=${returnUrl}`);
  await tab.main.getByRole("link", { name: "Se connecter" }).click();
  await logIn(tab, member.email);
  await expect(tab.page).toHaveURL("/mon-compte/mes-favoris?p=journal");

  await market.decide(member, { blacklisted: true });
  await expect(tab.page).toHaveURL(`/connexion?returnUrl=${returnUrl}`);
});

test("a login never leads off the site, and says so in the log", async ({ market, browserOf, staticApp }) => {
  const { email } = await market.newMember();
  const tab = await browserOf(null);
  const logged = tab.page.waitForResponse("**/api/logs");
  await tab.page.goto(`/connexion?returnUrl=${staticApp.url}`);
  expect((await logged).ok()).toBe(true);
  expect((await logged).request().postDataJSON()).toContainEqual({
    level: "Warn",
    message: "Trying to redirect to unsafe url",
    path: "/connexion",
    releaseStage: "production",
  });
  await logIn(tab, email);
  await expect(tab.page).toHaveURL("/");
});

test("logging out ends the session on the server", async ({ market, browserOf }) => {
  const member = await market.newMember();
  const tab = await browserOf(member);
  await tab.page.goto("/mon-compte");
  await expect(tab.heading).toHaveText("Mes informations");
  await chooseInMenu(tab, "Se déconnecter");
  await expect(tab.heading).toHaveText("Vous êtes déconnecté");
  await expect.poll(() => market.accepts(member.accessToken.token)).toBe(false);
});

test("a language chosen in the header is kept, for pages, categories and mail", async ({
  market,
  browserOf,
}) => {
  const [lot, member] = [await market.newLot(), await market.newMember()];
  const { page, main } = await browserOf(member);
  await page.goto("/");
  await page.getByRole("button", { name: "Langue" }).click();
  await page.getByRole("button", { name: "Deutsch" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect.poll(() => market.record(member)).toMatchObject({ language: "de" });

  await page.goto(lot.path);
  await expect(page.getByTestId("price").first()).toHaveText("1.000 €");
  await expect(main).toContainText("Fahrzeuge");
});

test("details and mail preferences are saved", async ({ market, browserOf }) => {
  const member = await market.newMember();
  const tab = await browserOf(member);
  await tab.page.goto("/mon-compte/mes-informations");
  await fill(tab, { Prénom: "Autre", Ville: "Fictibourg" });
  await tab.press("Enregistrer");
  await expect(tab.accountMenu).toHaveText("Autre Fictif");
  for (const name of ["quand on me dépasse", "avant la fin"])
    await tab.main.getByRole("switch", { name }).uncheck();

  await expect
    .poll(() => market.record(member))
    .toMatchObject({ city: "Fictibourg", mailPreferences: { outbid: false, endingSoon: false } });
});

test("the address and the password change, given the current password", async ({
  market,
  mailbox,
  browserOf,
}) => {
  const member = await market.newMember();
  const elsewhere = await browserOf(await market.logIn(member.email), { expectedErrors });
  await elsewhere.watch(await market.newLot());
  const tab = await browserOf(member, { expectedErrors });
  const email = newEmail();

  await tab.page.goto("/mon-compte/mes-informations");
  await tab.press("Modifier l’adresse e-mail");
  await fill(tab, { "Nouvelle adresse e-mail": newEmail(), "Mot de passe actuel": PASSWORD });
  await tab.press("Envoyer le lien");
  await tab.press("Annuler ce changement");
  await expect(tab.main).toContainText(`Votre adresse reste ${member.email}`);

  await tab.press("Modifier l’adresse e-mail");
  await fill(tab, { "Nouvelle adresse e-mail": email, "Mot de passe actuel": "ce-n-est-pas-le-bon" });
  await tab.press("Envoyer le lien");
  await expect(tab.dialog.getByRole("alert")).toHaveText("Ce n’est pas votre mot de passe actuel.");
  await fill(tab, { "Mot de passe actuel": PASSWORD });
  await tab.press("Envoyer le lien");
  await expect(tab.main).toContainText(`${email} deviendra votre adresse`);

  await tab.page.goto(await mailbox.link(email, "/validation-email"));
  await expect(tab.heading).toHaveText("Votre adresse est validée");
  await chooseInMenu(tab, "Mes informations");
  await expect(tab.main).toContainText(email);
  await expect(tab.main).not.toContainText("deviendra");

  await tab.press("Modifier le mot de passe");
  await fill(tab, { "Mot de passe actuel": PASSWORD, "Nouveau mot de passe": "un-autre-mot-de-passe" });
  await tab.press("Enregistrer le mot de passe");
  await expect(tab.main).toContainText("Votre mot de passe est modifié");
  await logIn(elsewhere, email, "un-autre-mot-de-passe");
});

test("a reset link opens in its own language, and logs out a browser that was in", async ({
  market,
  mailbox,
  browserOf,
  server,
  request,
}) => {
  const member = await market.newMember();
  await request.post(`${server.url}/api/v2/clients/forgot-password`, { data: { email: member.email } });
  const link = await mailbox.link(member.email, "/reset-password/");
  const tab = await browserOf(member, { expectedErrors });
  await tab.page.goto(link.replace("/fr-FR/", "/en-GB/"));
  await fill(tab, { "New password": "un-autre-mot-de-passe" });
  await tab.press("Save the password");
  await expect(tab.heading).toHaveText("Your password is changed");
  await expect(tab.header).toContainText("Log in");
});

test("a document is sent, refused, replaced, fetched and deleted", async ({ market, browserOf }) => {
  const me = market.newBidder();
  const tab = await browserOf(me, { expectedErrors });
  const place = tab.main.getByRole("region", { name: "Pièce d’identité", exact: true });
  const picker = place.locator("input[type=file]");
  await tab.page.goto("/mon-compte/mes-documents");

  await picker.setInputFiles({ ...PDF, buffer: Buffer.from("Du texte sous un nom de PDF.") });
  await expect(place.getByRole("alert")).toContainText("n’est pas un PDF");
  await picker.setInputFiles({ ...PDF, buffer: Buffer.alloc(10 * 2 ** 20 + 1) });
  await expect(place.getByRole("alert")).toContainText("dépasse 10 Mo");
  await picker.setInputFiles(PDF);
  await expect(place).toContainText("En cours de vérification");

  await market.reviewDocuments(me, { status: "refused", reason: "Illisible." });
  await tab.page.reload();
  await expect(place).toContainText("Motif du refusIllisible.");
  await picker.setInputFiles(PDF);
  await expect(place).toContainText("En cours de vérification");

  const download = tab.page.waitForEvent("download");
  await place.getByRole("button", { name: PDF.name }).click();
  expect((await download).suggestedFilename()).toMatch(/fictive\.pdf$/);
  expect(await readFile(await (await download).path())).toEqual(PDF.buffer);

  await place.getByRole("button", { name: "Supprimer" }).click();
  await tab.dialog.getByRole("button", { name: "Supprimer" }).click();
  await expect(place.getByRole("button")).toHaveText(["Ajouter un fichier"]);
});

test("data is exported, and an account deleted unless a bid stands", async ({ market, browserOf }) => {
  const [bidder, idle] = [await market.newMember(), await market.newMember()];
  const lot = await market.newLot();
  await market.bid(bidder, lot, 1000);

  for (const [member, answer] of [
    [bidder, "Une de vos enchères peut encore l’emporter"],
    [idle, "Votre compte est supprimé"],
  ] as const) {
    const tab = await browserOf(member, { expectedErrors });
    await tab.page.goto("/mon-compte/mes-informations");
    const download = tab.page.waitForEvent("download");
    await tab.press("Télécharger");
    const exported = JSON.parse(await readFile(await (await download).path(), "utf8"));
    expect(exported.account.email).toBe(member.email);

    await tab.press("Supprimer");
    await fill(tab, { "Mot de passe actuel": PASSWORD });
    await tab.press("Supprimer le compte");
    await expect(tab.main).toContainText(answer);
    expect(await market.accepts(member.accessToken.token)).toBe(member === bidder);
  }
});

test("a VIP has a badge and a page", async ({ market, browserOf }) => {
  const me = market.newBidder();
  const tab = await browserOf(me);
  await tab.page.goto("/mon-compte/presentation-vip");
  await expect(tab.main).toContainText("Vous n’avez pas le statut VIP");
  await expect(tab.accountMenu).not.toContainText("VIP");

  await market.decide(me, { isVip: true });
  await tab.page.goto("/");
  await expect(tab.accountMenu).toContainText("VIP");
  await chooseInMenu(tab, "Statut VIP");
  await expect(tab.main).toContainText("Vous êtes VIP");
});
