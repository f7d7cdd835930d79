import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { chooseInMenu } from "./support/account-steps.ts";
import { newUnsoldLot } from "./support/buyer-stages.ts";
import { staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

test("an offer for an unsold lot is countered, accepted, and ends in a purchase", async ({
  server,
  market,
  browserOf,
}) => {
  const lot = await newUnsoldLot(server, market);
  const member = await market.newMember();
  const tab = await browserOf(member);
  const totalFor = async (amount: number) =>
    (await market.quote(lot, amount)).total.toLocaleString("fr-FR").replace(/\s/g, " ");

  await tab.page.goto(lot.dayPath);
  await expect(tab.main).toContainText(/Invendus ouverts aux offres\s: 1/);
  await tab.item(lot).getByRole("link", { name: "Faire une offre" }).click();
  const amount = tab.main.getByLabel("Votre offre TTC");
  await amount.fill("1000");
  await tab.press("Faire une offre");
  await expect(tab.main.getByRole("alert")).toContainText("Vous pouvez déjà acheter ce lot");
  await amount.fill("600");
  await tab.press("Faire une offre");
  await expect(tab.dialog.getByRole("row", { name: /^Total/ })).toContainText(await totalFor(600));
  await tab.dialog.getByRole("button", { name: "Faire une offre avec obligation de paiement" }).click();
  await expect(tab.dialog).toBeHidden();
  await expect(tab.main).toContainText("Le vendeur n’a pas encore répondu");

  await chooseInMenu(tab, "Mes offres");
  await expect(tab.item(lot)).toContainText("Offre envoyée");
  const counter = { decision: "counter", amount: 800, revision: 1 };
  await staffOf(server).seller(
    "POST",
    `/api/seller/products/${lot.productId}/offers/${member.clientId}`,
    counter,
  );
  await expect(tab.toasts).toContainText("Le vendeur vous propose un autre prix");
  await tab.item(lot).getByRole("link", { name: "Répondre" }).click();

  await tab.main.getByRole("button", { name: /^Accepter 800/ }).click();
  await expect(tab.dialog.getByRole("row", { name: /^Total/ })).toContainText(await totalFor(800));
  await expectAccessible(tab.page);
  await tab.dialog.getByRole("button", { name: "Acheter avec obligation de paiement" }).click();
  await tab.main.getByRole("link", { name: "Voir mon achat" }).click();
  await expect(tab.main.getByRole("row", { name: /^Reste à payer/ })).toContainText(await totalFor(800));

  await tab.page.goto(lot.dayPath);
  await expect(tab.item(lot)).toContainText("Vendu après la clôture");
});
