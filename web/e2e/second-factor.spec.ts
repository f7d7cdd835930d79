import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { fill, submitLogin } from "./support/account-steps.ts";
import {
  appCode,
  enrolApp,
  keepRecoveryCodes,
  plugInAuthenticator,
  startAtLocalhost,
} from "./support/second-factor.ts";
import { test as base } from "./support/test.ts";

const test = base.extend({
  server: [
    async ({ mailbox }, use) => {
      const server = await startAtLocalhost({ ENCAN_MAIL__SMTP_URL: mailbox.url });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
});

const SECURITY = "/mon-compte/securite";
const REFUSALS = { expectedErrors: /40[013]/ };

test("an app's code logs in, and one device logs the other out", async ({ market, browserOf }) => {
  const member = await market.newMember();
  const first = await browserOf(member);
  await first.page.goto(SECURITY);
  await first.press("Ajouter une protection");
  const { secret } = await enrolApp(first.dialog);
  await expect(first.main).toContainText("Codes restants : 10");

  const second = await browserOf(null, REFUSALS);
  await second.page.goto(`/connexion?returnUrl=${SECURITY}`);
  await submitLogin(second, member.email);
  await fill(second, { "Code de vérification": "AAAA-AAAA-AAAA-AAAA" });
  await second.press("Vérifier");
  await expect(second.main.getByRole("alert")).toContainText("Ce code est incorrect");
  await fill(second, { "Code de vérification": appCode(secret, { next: true }) });
  await second.press("Vérifier");
  await expect(second.main.getByRole("listitem").filter({ hasText: "Cet appareil" })).toContainText("Chrome");
  await expectAccessible(second.page);

  await first.page.close();
  await second.press("Déconnecter tous les autres");
  await expect(second.main).toContainText("Déconnexion effectuée.");
  expect(await market.accepts(member.accessToken.token)).toBe(false);
});

test("a passkey logs in by itself, and confirms a step above another dialog", async ({
  market,
  browserOf,
}) => {
  const tab = await browserOf(await market.newMember(), REFUSALS);
  const { page, main, dialog } = tab;
  await plugInAuthenticator(page);
  await page.goto(SECURITY);
  await tab.press("Ajouter une protection");
  await tab.press("Créer une clé d’accès");
  await keepRecoveryCodes(dialog);

  await page.evaluate(() => localStorage.removeItem("token-vnext"));
  await page.goto(`/connexion?returnUrl=${SECURITY}`);
  await tab.press("Utiliser une clé d’accès");
  await expect(tab.heading).toHaveText("Sécurité");

  // The server asks only of a session that is some minutes old, so its first refusal is played here.
  const refusal = { status: 403, json: { success: false, errorCode: "confirmation_required" } };
  await page.route("**/recovery-codes", (route) => route.fulfill(refusal), { times: 1 });
  await tab.press("Renouveler");
  await dialog.getByRole("button", { name: "Renouveler" }).click();
  const confirmation = page.getByRole("dialog", { name: "Confirmez votre identité" });
  await confirmation.getByRole("button", { name: "Utiliser une clé d’accès" }).click();
  await keepRecoveryCodes(main);
  await expect(dialog).toBeHidden();
});
