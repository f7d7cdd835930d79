import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { apiOf } from "./support/api.ts";
import { confirm, openRow, openSection, rowOf } from "./support/seller.ts";
import { sellerOf, staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

test("a seller counters one offer for an unsold lot, and accepts the best of the others", async ({
  market,
  server,
  browserOf,
}) => {
  const lot = await market.newLot();
  await market.endIn(lot, 3);
  const buyers = await Promise.all(
    [700, 800, 900].map(async (amount) => ({ amount, ...(await market.newMember()) })),
  );
  await expect.poll(async () => (await market.sale(lot)).status).toBe("Finished");
  const action = { action: { offerAfterSale: { hours: 24 } }, lots: { productIds: [lot.productId] } };
  await staffOf(server).seller("POST", "/api/seller/lot-actions", action);
  const path = `/api/products/${lot.productId}/after-sale`;
  await expect.poll(async () => (await apiOf(server, null)("GET", path)).open).not.toBeNull();
  for (const { accessToken, amount } of buyers)
    await apiOf(server, accessToken.token)("PUT", `${path}/offer`, { amount });

  const tab = await browserOf(sellerOf(server));
  const { page, main, dialog } = tab;
  await page.goto("/espace-vendeur");
  await main.getByRole("link", { name: "Offres sur des invendus" }).click();
  await expect(tab.heading).toHaveText("Offres");
  // The latest comes first.
  await (await openRow(tab, lot.name)).getByRole("button", { name: "Faire une contre-offre" }).click();
  await dialog.getByLabel("Votre prix").fill("900");
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("alert")).toContainText("supérieur à son offre");
  await expectAccessible(page);
  await dialog.getByLabel("Votre prix").fill("950");
  await confirm(tab);
  await expect(rowOf(tab, lot.name)).toHaveCount(2);

  await main.getByLabel("Sélectionner la page").check();
  await tab.press("Accepter");
  await expect(dialog).toContainText(/Ignorées.*1.*Montant total\s: 800\s€/);
  await confirm(tab);
  await tab.press("Terminer");
  await openSection(tab, "Ventes");
  await expect(tab.heading).toHaveText("Ventes");
  await expect(await openRow(tab, lot.name)).toContainText(/Vendu après la clôture.*800\s€/);
});
