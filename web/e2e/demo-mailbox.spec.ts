import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { fillContact, fillIdentity, finishRegistration } from "./support/account-steps.ts";
import { newEmail } from "./support/market.ts";
import { startServer } from "./support/server.ts";
import { test } from "./support/test.ts";

test("the demo shows a newcomer his mail, whose link he follows", async ({ browserOf }) => {
  const demo = await startServer({}, { demo: true });
  try {
    const email = newEmail();
    const tab = await browserOf(null, { baseURL: demo.url });
    await tab.page.goto("/inscription");
    await fillIdentity(tab);
    await tab.press("Continuer");
    await fillContact(tab);
    await tab.press("Continuer");
    await finishRegistration(tab, email);

    await tab.main.getByRole("link", { name: "Ouvrir la messagerie" }).click();
    const link = tab.main
      .getByRole("region")
      .filter({ hasText: email })
      .getByRole("link", { name: "validation-email" });
    await expect(link).toBeVisible();
    await expectAccessible(tab.page);
    await link.click();
    await expect(tab.heading).toHaveText("Votre adresse est validée");
    await tab.page.close();
  } finally {
    await demo.stop();
  }
});
