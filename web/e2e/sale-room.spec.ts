import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { apiOf } from "./support/api.ts";
import { Buyer } from "./support/buyer.ts";
import { newDayOfLots } from "./support/buyer-stages.ts";
import type { Lot } from "./support/market.ts";
import { test } from "./support/test.ts";

const COVERED = 20;

test.use({ serverSettings: { ENCAN_PAYBOX__SIMULATOR: "true" } });

test("a buyer registers once, bids on twenty lots from the room, and leads no more than his deposit covers", async ({
  server,
  market,
  browserOf,
}) => {
  test.slow();
  const registration = { requiresAuthorization: true, depositAmount: 500, depositLots: COVERED };
  const { path, lots } = await newDayOfLots(server, market, COVERED + 1, { registration });
  const [first, extra] = [lots[0], lots[COVERED]];
  const member = await market.newMember();
  const tab = await browserOf(member, { reducedMotion: "reduce", expectedErrors: /40[39]/ });
  const buyer = new Buyer(tab);
  const card = tab.main.getByRole("region", { name: "Une seule inscription pour la journée" });

  await tab.page.goto(path);
  await tab.press("Demander l’autorisation");
  await tab.dialog.getByRole("button", { name: "Envoyer ma demande" }).click();
  await expect(card).toContainText("en attente");
  // The page registers him through the lot that stays open longest.
  await market.authorize(member, extra);
  await buyer.depositByCard();
  await buyer.goBack();
  await expect(card).toContainText("Vous êtes inscrit à cette journée");
  await tab.main.getByRole("link", { name: "Salle en direct" }).click();
  await expect(tab.main.getByRole("heading", { name: "Prochaine clôture" })).toBeVisible();

  async function bidOn(lot: Lot) {
    const row = tab.item(lot);
    await row.getByRole("button", { name: "Enchérir", expanded: false }).click();
    await row.getByRole("button", { name: /^1\s000\s€$/ }).click();
    await tab.confirm.click();
  }
  for (const lot of lots.slice(0, COVERED)) {
    await bidOn(lot);
    await expect(tab.dialog).toBeHidden();
  }
  await expect(tab.main.getByText("En tête", { exact: true })).toHaveCount(COVERED);
  await expect(card).toContainText("20 sur 20");

  await bidOn(extra);
  await expect(tab.dialog).toContainText("Votre caution ne couvre pas de lot de plus");
  expect((await market.sale(extra)).bidsCount).toBe(0);
  await tab.dialog.getByRole("button", { name: "Retour" }).click();
  await expectAccessible(tab.page);

  const rival = await market.newMember();
  const asRival = apiOf(server, rival.accessToken.token);
  await asRival("POST", `/api/sales/${first.productId}/authorization`, { message: "" });
  await market.authorize(rival, first);
  await asRival("POST", "/api/v2/bankguarantee/deposit-bank-guarantee", {
    productId: first.productId,
    method: "transfer",
  });
  await market.receiveDeposit(rival, first);
  await market.bid(rival, first, 1100);
  await expect(tab.item(first)).toContainText("Dépassée");
  await expect(card).toContainText("19 sur 20");
  await tab
    .item(extra)
    .getByRole("button", { name: /^1\s000\s€$/ })
    .click();
  await tab.confirm.click();
  await expect(tab.item(extra)).toContainText("En tête");
});
