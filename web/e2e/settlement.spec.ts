import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { Buyer } from "./support/buyer.ts";
import type { Lot, Market } from "./support/market.ts";
import {
  AFTER_CLOSE,
  button,
  CLOSING_SECONDS,
  confirm,
  detailsOf,
  download,
  openRow,
  openSection,
  rowOf,
} from "./support/seller.ts";
import { sellerOf } from "./support/staff.ts";
import type { Tab } from "./support/tab.ts";
import { test } from "./support/test.ts";
import { handOver, typeCode } from "./support/yard.ts";

test.use({ serverSettings: { ENCAN_PAYBOX__SIMULATOR: "true", ENCAN_PAYMENTS__DUE_DAYS: "0" } });
// Each story waits for a close.
test.describe.configure({ timeout: 240_000 });

const PHONE = { viewport: { width: 390, height: 844 } };

/** The end comes near only once every bid awaits its last click, and each bid gives the next its full time. */
async function confirmBids(market: Market, lot: Lot, terms: object, bidders: Tab[]): Promise<void> {
  await market.endIn(lot, CLOSING_SECONDS, { ...terms, slidingSeconds: CLOSING_SECONDS });
  for (const bidder of bidders) {
    await bidder.confirm.click();
    await expect(bidder.dialog).toBeHidden();
  }
}

test("by card, from the deposit to the pick-up", async ({ market, server, browserOf }) => {
  const terms = { bankGuaranteeAmount: 300, awardMode: "seller", vatRegime: "standard" };
  const lot = await market.newLot(terms);
  const tab = await browserOf(await market.newMember());
  const buyer = new Buyer(tab);
  await tab.watch(lot);
  await buyer.depositByCard();
  await expect(tab.main).toContainText("Empreinte acceptée");
  await expectAccessible(tab.page);
  await buyer.goBack();
  await expect(tab.panel).toContainText("Caution en place");
  await tab.draft("1000");
  await expect(tab.dialog).toContainText("votre caution est encaissée et déduite");
  await expectAccessible(tab.page);
  await confirmBids(market, lot, terms, [tab]);

  const yard = await browserOf(sellerOf(server), { ...PHONE, expectedErrors: /404/ });
  await yard.page.goto("/espace-vendeur/retraits");
  await typeCode(yard, "AAAAA-AAAAA");
  await expect(yard.main).toContainText("Aucun de vos lots payés n’a ce code");
  const seller = await browserOf(sellerOf(server));
  await seller.page.goto("/espace-vendeur/ventes");

  await expect(tab.panel).toContainText("La vente ne sera conclue que si", AFTER_CLOSE);
  await openRow(seller, lot.name);
  await button(seller, lot, "Accepter l’offre").click();
  await expect(seller.dialog).toContainText("Sa facture est émise");
  await expectAccessible(seller.page);
  await confirm(seller);
  await tab.panel.getByRole("link", { name: "Payer mon achat" }).click();
  await expect(tab.main.getByRole("row", { name: "Reste à payer" })).toContainText("820 €");
  await expectAccessible(tab.page);
  await buyer.payByCard();
  await expect(tab.main).toContainText("Paiement accepté");
  await buyer.goBack();
  await buyer.downloadPdf(/^Facture/);
  await buyer.downloadPdf(/^Bon de retrait/);

  const code = await buyer.pickUpCode.innerText();
  await handOver(yard, code.toLowerCase());
  await yard.press("Passer à un autre bon");
  await typeCode(yard, code);
  await expect(yard.main).toContainText("Tout a déjà été retiré");
  await tab.page.goto("/mon-compte/paiement");
  await expect(tab.item(lot)).toContainText(["Lot retiré", "Caution encaissée"]);
  await expectAccessible(tab.page);
});

test("by transfer, from the deposit to the pick-up", async ({ market, server, browserOf }) => {
  const terms = { bankGuaranteeAmount: 300, awardMode: "seller" };
  const lot = await market.newLot(terms);
  const me = await market.newMember();
  const [tab, seller] = [await browserOf(me), await browserOf(sellerOf(server))];
  const buyer = new Buyer(tab);
  await tab.watch(lot);
  await buyer.depositByTransfer();
  await expect(tab.dialog).toContainText(`LOT ${lot.productId}`);
  await expectAccessible(tab.page);

  await seller.page.goto("/espace-vendeur/cautions");
  const deposit = seller.main.getByRole("row", { name: lot.name });
  await expect(deposit).toContainText("Virement attendu");
  await expectAccessible(seller.page);
  await deposit.getByRole("button", { name: "Caution reçue" }).click();
  await expect(seller.dialog).toContainText(/300\s€.*CAUTION \d+ LOT/);
  await confirm(seller);
  await expect(tab.dialog).toBeHidden();
  await tab.draft("1000");
  await confirmBids(market, lot, terms, [tab]);

  await openSection(seller, "Ventes");
  await expect(seller.heading).toHaveText("Ventes");
  await openRow(seller, lot.name, AFTER_CLOSE);
  await button(seller, lot, "Accepter l’offre").click();
  await confirm(seller);
  await tab.panel.getByRole("link", { name: "Payer mon achat" }).click();
  const reference = `LOT ${lot.productId} CLIENT ${me.clientId}`;
  await expect(tab.main).toContainText(reference);
  await button(seller, lot, "Virement reçu").click();
  await expect(seller.dialog).toContainText(new RegExp(`820\\s€.*${reference}`));
  await confirm(seller);

  const code = await buyer.pickUpCode.innerText();
  await buyer.downloadPdf(/^Facture/);
  await expectAccessible(tab.page);
  await detailsOf(seller, lot.name).getByRole("link", { name: "Vérifier le code" }).click();
  await expect(seller.heading).toHaveText("Retraits");
  await handOver(seller, code);
  await openSection(seller, "Relevé");
  await expect(seller.main.getByRole("table")).toContainText("Frais acheteur dus");
  await expectAccessible(seller.page);
  expect(await download(seller, () => seller.press("Relevé complet (CSV)"))).toMatch(/\.csv$/);
});

test("the winner defaults, and the runner-up takes the lot", async ({ market, server, browserOf }) => {
  const terms = { legalMode: "public_auction" };
  const lot = await market.newLot(terms);
  const [second, winner] = [
    await browserOf(await market.newMember()),
    await browserOf(await market.newMember()),
  ];
  await second.watch(lot);
  await second.draft("1000");
  await winner.watch(lot);
  await winner.draft("2000");
  await confirmBids(market, lot, terms, [second, winner]);

  const seller = await browserOf(sellerOf(server));
  const late = await browserOf(sellerOf(server), { expectedErrors: /409/ });
  for (const { page } of [seller, late]) await page.goto(`/espace-vendeur/ventes?lot=${lot.productId}`);
  await expect(winner.panel).toContainText("vous êtes l’adjudicataire", AFTER_CLOSE);
  await winner.panel.getByRole("link", { name: "Payer mon achat" }).click();
  for (const tab of [seller, late]) await openRow(tab, lot.name);
  await button(late, lot, "Virement reçu").click();
  await button(seller, lot, "Déclarer la défaillance").click();
  await confirm(seller);
  await expect(button(seller, lot, /^Avoir/)).toHaveCount(2);
  await expect(winner.main).toContainText("Le lot n’est plus à vous");
  await expectAccessible(winner.page);
  await button(seller, lot, /Proposer au suivant à 1\s000\s€/).click();
  const offer = second.toasts.filter({ hasText: "Ce lot vous est proposé" });
  await Promise.all([expect(offer).toBeVisible(), confirm(seller)]);

  const buyer = new Buyer(second);
  await buyer.openPurchase(lot);
  await expect(second.main).toContainText("pour 1 120 €, frais compris");
  await expectAccessible(second.page);
  await buyer.takeOffer();
  await expect(second.main).toContainText("IBAN");

  // A colleague's dialog is still about the first winner, and must not mark the runner-up as having paid.
  await late.dialog.locator("button[type=submit]").click();
  await expect(late.dialog.getByRole("alert")).toContainText("La situation a changé");

  await buyer.payByCard();
  await buyer.goBack();
  await expect(buyer.pickUpCode).toBeVisible();
  await expect(rowOf(seller, lot.name)).toContainText(["Payé, à retirer", "Impayé"]);
  await expectAccessible(seller.page);
  await second.page.goto("/mon-compte/mes-encheres/remportee");
  await expect(second.item(lot)).toContainText(/1\s000\s€.*Remportée.*Payé, à retirer/);
});
