import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { fill, fillContact, fillIdentity } from "./support/account-steps.ts";
import { HOUSES, inSeconds, type Market, newEmail, PASSWORD } from "./support/market.ts";
import type { Server } from "./support/server.ts";
import { staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

const DAY = 86_400;

/** With three slots of one place each. */
async function newHouse(market: Market, server: Server) {
  const house = await market.newLot({ categoryId: HOUSES, endDate: inSeconds(9 * DAY) });
  const slots = { startDate: inSeconds(2 * DAY), durationMinutes: 30, count: 3, capacity: 1 };
  await staffOf(server).seller("POST", `/api/seller/products/${house.productId}/visit-slots`, slots);
  return house;
}

test("a newcomer books a visit, gets its calendar file, and cancels", async ({
  market,
  server,
  mailbox,
  browserOf,
}) => {
  const [house, email] = [await newHouse(market, server), newEmail()];
  const tab = await browserOf(null);
  const { page, main } = tab;
  await page.goto(house.path);
  await main.getByRole("link", { name: "Réserver une visite" }).click();
  await expect(tab.heading).toHaveText(`Visite du bien ${house.name}`);

  await fillIdentity(tab);
  await expectAccessible(page);
  await tab.press("Continuer");
  await fillContact(tab);
  await tab.press("Continuer");
  await fill(tab, { "Adresse e-mail": email, "Mot de passe": PASSWORD });
  await main.getByRole("checkbox").check();
  await tab.press("Créer mon compte");

  await main
    .getByRole("radio", { name: /Places libres/ })
    .first()
    .check();
  await expectAccessible(page);
  await tab.press("Confirmer le rendez-vous");
  await expect(main.getByRole("heading", { name: "Votre visite est réservée" })).toBeVisible();
  await expect.poll(() => mailbox.attachment(email, ".ics")).toContain("BEGIN:VEVENT");

  await main.getByRole("link", { name: "Voir l’annonce" }).click();
  await expect(main.getByRole("region", { name: "Visites" })).toContainText("Votre rendez-vous");
  await tab.press("Annuler la visite");
  await tab.dialog.getByRole("button", { name: "Annuler la visite" }).click();
  await expect(main.getByText("Votre visite est annulée.")).toBeVisible();
});

test("a visitor who loses the last place takes another, then changes it", async ({
  market,
  server,
  browserOf,
}) => {
  const house = await newHouse(market, server);
  const quick = await browserOf(market.newBidder());
  const slow = await browserOf(market.newBidder(), { expectedErrors: /409/ });
  const slots = slow.main.getByRole("radio");
  for (const { page, main } of [quick, slow]) {
    await page.goto(`/visite/${house.productId}`);
    await main.getByRole("radio").first().check();
  }
  // However long this takes, his page must not learn that the place is gone before he asks for it.
  const asked = slow.page.waitForRequest((request) => request.method() === "PUT", { timeout: 0 });
  await slow.page.route("**/visit-slots", (route) => asked.then(() => route.continue()));
  await quick.press("Confirmer le rendez-vous");
  await expect(quick.main).toContainText("Votre visite est réservée");

  await slow.press("Confirmer le rendez-vous");
  await expect(slow.main.getByRole("alert")).toContainText("vient d’être prise");
  await expect(slots.first()).toBeDisabled();
  await slots.nth(1).check();
  await slow.press("Confirmer le rendez-vous");

  await slow.main.getByRole("link", { name: "Changer de créneau" }).click();
  await expect(slots.nth(1)).toBeChecked();
  await slots.nth(2).check();
  await slow.press("Confirmer le rendez-vous");
  await expect(slow.main).toContainText("Votre visite est réservée");
});
