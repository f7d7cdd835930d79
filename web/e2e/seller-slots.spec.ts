import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { inSeconds } from "./support/market.ts";
import { sellerOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

const DAY = 86_400;

test("slots are typed and shown in the marketplace's zone", async ({ browserOf, market, server }) => {
  const lot = await market.newLot({ endDate: inSeconds(7 * DAY) });
  const tab = await browserOf(sellerOf(server), { timezoneId: "America/Martinique" });
  const { page, main, dialog } = tab;
  const slots = main.getByRole("table", { name: "Créneaux de visite" }).locator("tbody tr");
  async function offer(days: number) {
    await dialog.getByLabel("Début du premier créneau").fill(`${inSeconds(days * DAY).slice(0, 10)}T14:00`);
    await dialog.getByRole("button", { name: "Enregistrer" }).click();
  }

  await page.goto(`/espace-vendeur/lots/${lot.productId}`);
  await tab.press("Proposer des créneaux");
  await offer(2);
  await expect(slots).toHaveText([/14:00.*14:30/, /14:30/, /15:00/, /15:30.*16:00/]);
  await slots.first().getByRole("button", { name: "Supprimer" }).click();
  await expect(dialog).toContainText("Personne ne l’a réservé");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Supprimer" }).click();
  await expect(slots).toHaveCount(3);

  await slots.nth(0).getByRole("checkbox").check();
  await slots.nth(1).getByRole("checkbox").check();
  await main.getByRole("region", { name: "Sélection" }).getByRole("button", { name: "Supprimer" }).click();
  await dialog.getByRole("button", { name: "Supprimer" }).click();
  await tab.press("Terminer");
  await expect(slots).toHaveText([/15:30/]);
});
