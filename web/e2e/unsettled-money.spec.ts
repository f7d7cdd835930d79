import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { Buyer } from "./support/buyer.ts";
import { button, confirm, openRow } from "./support/seller.ts";
import { administratorOf, sellerOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

// The same store as the stories that end well.
test.use({ serverSettings: { ENCAN_PAYBOX__SIMULATOR: "true", ENCAN_PAYMENTS__DUE_DAYS: "0" } });

const PHONE = { viewport: { width: 390, height: 844 } };

test("while a card is in doubt, no page offers to pay again or to declare a default", async ({
  market,
  server,
  browserOf,
}) => {
  const me = await market.newMember();
  const [lot] = await market.finishedLots([me]);
  const tab = await browserOf(me, PHONE);
  const buyer = new Buyer(tab);
  await tab.page.goto(lot.path);
  await tab.panel.getByRole("link", { name: "Payer mon achat" }).click();
  await buyer.payByCard("En attente");
  await buyer.goBack();
  await expect(tab.main).toContainText("Ne payez pas une seconde fois");
  await expect(tab.main.getByRole("heading", { name: "Régler cet achat" })).toBeHidden();
  await expectAccessible(tab.page);

  const seller = await browserOf(sellerOf(server));
  await seller.page.goto(`/espace-vendeur/ventes?lot=${lot.productId}`);
  await expect(await openRow(seller, lot.name)).toContainText(
    "Son paiement par carte est en cours de vérification",
  );
  await expect(button(seller, lot, "Déclarer la défaillance")).toBeHidden();
  await expectAccessible(seller.page);

  await tab.page.goto((await market.newLot({ bankGuaranteeAmount: 300 })).path);
  await buyer.depositByCard("En attente");
  await buyer.goBack();
  await expect(tab.panel).toContainText("Votre caution par carte n’est pas encore confirmée");
  await expect(tab.panel.getByRole("button", { name: "Déposer la caution" })).toBeHidden();
  await expectAccessible(tab.page);
});

test("an administrator accepts for a silent seller, and a sale cancelled during the payment is refunded", async ({
  market,
  server,
  browserOf,
}) => {
  const me = await market.newMember();
  const [lot] = await market.finishedLots([me], { awardMode: "seller" });
  const [visitor, tab] = [await browserOf(null), await browserOf(me)];
  const admin = await browserOf(administratorOf(server), PHONE);
  await visitor.page.goto(lot.path);
  await expect(visitor.panel).toContainText("Enchères closes");
  await admin.page.goto("/administration/suivi?statut=awaiting_seller");
  const sheet = await openRow(admin, lot.name);
  await expect(sheet).toBeVisible();
  await admin.page.goBack();
  await expect(sheet).toBeHidden();
  await expect(admin.page).toHaveURL(/suivi\?statut=awaiting_seller$/);
  await openRow(admin, lot.name);
  await button(admin, lot, "Accepter l’offre").click();
  await expect(admin.dialog.last()).toContainText("Vous agissez à la place de");
  await expectAccessible(admin.page);
  await confirm(admin);
  await expect(visitor.panel).toContainText("Vendu");

  await tab.page.goto(lot.path);
  await tab.panel.getByRole("link", { name: "Payer mon achat" }).click();
  await tab.main.getByRole("button", { name: /^Payer .* par carte$/ }).click();
  await expect(tab.page.getByText("Autres scénarios")).toBeVisible();
  await market.settle(lot, "cancel", "Véhicule volé");
  await new Buyer(tab).answerCard("Payer");
  await expect(tab.main).toContainText("Ce paiement va vous être remboursé");
  await expect(tab.main).not.toContainText("Paiement accepté");
  await expectAccessible(tab.page);
  await tab.page.goto("/mon-compte/mes-encheres/remportee");
  await expect(tab.item(lot)).toContainText("Vente annulée");
  await expect(tab.item(lot)).not.toContainText("Remportée");
  await expectAccessible(tab.page);

  await admin.page.goto("/administration/paiements?liste=operations");
  const refund = admin.main.getByRole("row").filter({ hasText: `Lot n° ${lot.productId}` });
  for (const [choice, isStillOwed] of [
    [/Elle est impossible/, true],
    [/Le client a été remboursé/, false],
  ] as const) {
    await refund.getByRole("button", { name: "Trancher" }).click();
    await admin.dialog.getByRole("radio", { name: choice }).check();
    await admin.dialog.getByLabel("Motif").fill("Carte expirée");
    await expectAccessible(admin.page);
    await confirm(admin);
    await expect(refund.filter({ hasText: "Toujours dû" })).toHaveCount(Number(isStillOwed));
  }
  await admin.page.goto(`/administration/journal?lot=${lot.productId}`);
  await expect(admin.main).toContainText("Effectué");
  await expectAccessible(admin.page);
});
