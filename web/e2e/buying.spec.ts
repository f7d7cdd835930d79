import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { Buyer } from "./support/buyer.ts";
import { inSeconds } from "./support/market.ts";
import { test } from "./support/test.ts";

test.use({
  serverSettings: {
    ENCAN_PAYBOX__SIMULATOR: "true",
    ENCAN_PAYMENTS__HOLD_DAYS: "1",
  },
});

test("a refused bidder is told why, and a refused card may be tried again", async ({ market, browserOf }) => {
  const lot = await market.newLot({ requireProductAuthorization: true, bankGuaranteeAmount: 300 });
  const me = await market.newMember();
  const tab = await browserOf(me);
  const buyer = new Buyer(tab);

  await tab.watch(lot);
  await buyer.askAuthorization();
  await market.authorize(me, lot, { accept: false, refusedReason: "SocietyRefused" });
  await expect(tab.panel).toContainText("Votre activité ne vous permet pas");
  await market.authorize(me, lot);
  await tab.watch(lot);

  await buyer.depositByCard("Refuser");
  await expect(tab.main).toContainText("Rien n’a été débité");
  await buyer.goBack();
  await buyer.depositByCard();
  await expect(tab.main).toContainText("Empreinte acceptée");
});

test("the return page believes nothing but the server", async ({ market, browserOf }) => {
  const tab = await browserOf(await market.newMember());
  await tab.watch(await market.newLot({ bankGuaranteeAmount: 300 }));
  await new Buyer(tab).depositByCard("Annuler");
  await tab.page.goto("/mon-compte/retour-paybox?E=00000&A=123456");
  await expect(tab.main).toContainText(/Aucune opération confirmée|refusée ou annulée/);
});

test("a card needs an address, and a hold that is too short is to be renewed", async ({
  market,
  browserOf,
}) => {
  const lot = await market.newLot({ bankGuaranteeAmount: 300, endDate: inSeconds(3 * 86_400) });
  const first = await browserOf(market.newBidder(), { expectedErrors: /409/ });
  await first.watch(lot);
  await first.press("Déposer la caution");
  await expect(first.dialog).toContainText("il faudra la renouveler");
  await first.press("Déposer par carte");
  await expect(first.dialog.getByRole("link", { name: "Mes informations" })).toBeVisible();
  await expectAccessible(first.page);

  const tab = await browserOf(await market.newMember());
  const buyer = new Buyer(tab);
  await tab.watch(lot);
  await buyer.depositByCard();
  await buyer.goBack();
  await expect(tab.panel.getByRole("button", { name: "Renouveler la caution" })).toBeVisible();
  await expect(tab.amount).toBeVisible();
  await expectAccessible(tab.page);
});

test("the confirmation costs what the server quotes, to the cent", async ({ market, browserOf }) => {
  const lot = await market.newLot({ vatRegime: "standard" });
  const tab = await browserOf(market.newBidder());
  const euros = (text: string) => Number(text.replace(/[^\d,]/g, "").replace(",", "."));
  await tab.watch(lot);

  for (const amount of [1000.05, 1000.23, 1234.45, 1999.99, 999_999_999.95]) {
    const { price, lotVat, fee, feeVat, total } = await market.quote(lot, amount);
    await tab.draft(String(amount).replace(".", ","));
    const shown = await tab.dialog.getByRole("cell").allInnerTexts();
    expect(shown.map(euros)).toEqual([price, lotVat, fee, feeVat, total]);
    await tab.press("Modifier");
  }
});

test("a visitor is told of the deposit before he logs in", async ({ market, browserOf }) => {
  const tab = await browserOf(null);
  await tab.watch(await market.newLot({ bankGuaranteeAmount: 300, requireProductAuthorization: true }));
  await expect(tab.panel).toContainText("une caution de 300 €");
  await expect(tab.panel).toContainText("l’autorisation du vendeur");
  await expectAccessible(tab.page);
});
