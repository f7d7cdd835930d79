import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { newEmail } from "./support/market.ts";
import { sellerOf } from "./support/staff.ts";
import type { Tab } from "./support/tab.ts";
import { test } from "./support/test.ts";

async function subscribe({ page }: Tab, email: string): Promise<void> {
  await page.getByLabel("Votre e-mail").fill(email);
  await page.getByRole("button", { name: "S’abonner" }).click();
}

test("a visitor subscribes, confirms and leaves", async ({ browserOf, mailbox }) => {
  const tab = await browserOf(null, { expectedErrors: /status of 400/ });
  const { page } = tab;
  const email = newEmail();
  await page.goto("/informations/politique-cookie");
  await subscribe(tab, "");
  await expect(page.getByRole("alert")).toHaveText("Saisissez votre adresse e-mail.");
  await subscribe(tab, "personne@nulle-part");
  await expect(page.getByRole("alert")).toHaveText("Cette adresse e-mail n’est pas valide.");
  await subscribe(tab, email);
  await expect(tab.dialog).toContainText(email);
  await expectAccessible(page);

  const confirmation = await mailbox.link(email, "/newsletter/confirmation/");
  await page.goto(confirmation);
  await tab.press("Confirmer mon inscription");
  await expect(tab.heading).toHaveText("Vous êtes inscrits à la newsletter !");

  await page.goto(confirmation.replace("confirmation", "desinscription"));
  await tab.press("Me désinscrire");
  await expect(tab.heading).toHaveText("Vous ne recevrez plus la newsletter");

  await page.goto(confirmation);
  await tab.press("Confirmer mon inscription");
  await expect(tab.heading).toHaveText("Ce lien n’est plus valable");
});

test("a failure is told, and the address is kept", async ({ browserOf }) => {
  const tab = await browserOf(null, { expectedErrors: /status of 503/ });
  const email = newEmail();
  await tab.page.route("**/newsletter-subscriptions/**", (route) => route.fulfill({ status: 503 }));
  await tab.page.goto("/informations/politique-cookie");
  await subscribe(tab, email);
  await expect(tab.dialog).toContainText("Une erreur a été rencontrée");
  await tab.page.keyboard.press("Escape");
  await expect(tab.page.getByLabel("Votre e-mail")).toHaveValue(email);
});

test("the box leaves as a seller enters his console", async ({ browserOf, server }) => {
  const tab = await browserOf(sellerOf(server));
  const box = tab.page.getByLabel("Votre e-mail");
  await tab.page.goto("/informations/politique-cookie");
  await expect(box).toBeVisible();
  await tab.accountMenu.click();
  await tab.header.getByRole("link", { name: "Espace vendeur" }).click();
  await expect(tab.page).toHaveURL("/espace-vendeur");
  await expect(box).toBeHidden();
});
