import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { basketOf, invoicedBasketOf, winLots } from "./support/baskets.ts";
import { Buyer } from "./support/buyer.ts";
import { newDayOfLots } from "./support/buyer-stages.ts";
import { inSeconds } from "./support/market.ts";
import { staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

// The same store as the other stories of money.
test.use({ serverSettings: { ENCAN_PAYBOX__SIMULATOR: "true", ENCAN_PAYMENTS__DUE_DAYS: "0" } });

const DAY = 86_400;

test("a dealer pays a day's wins at once, two other lots together, and books his pick-up", async ({
  market,
  server,
  browserOf,
}) => {
  const me = await market.newMember();
  const day = await newDayOfLots(server, market, 4);
  const [last, ...won] = day.lots;
  const apart = [await market.newLot(), await market.newLot()];
  await staffOf(server).seller("POST", "/api/seller/collection-slots", {
    firstDay: inSeconds(2 * DAY).slice(0, 10),
    lastDay: inSeconds(4 * DAY).slice(0, 10),
    opens: "09:00",
    closes: "12:00",
    minutes: 30,
    capacity: 1,
    includesWeekends: true,
    saleDayId: day.id,
  });
  await winLots(market, me, [...apart, ...won]);
  for (const lot of won) await basketOf(server, me, lot);
  for (const lot of apart) await invoicedBasketOf(server, me, lot);

  const tab = await browserOf(me, { viewport: { width: 390, height: 844 } });
  const { main } = tab;
  const buyer = new Buyer(tab);
  await tab.page.goto(won[0].path);
  await expect(tab.panel).toContainText("facturés ensemble");
  await tab.panel.getByRole("link", { name: "Voir mon panier" }).click();
  await expect(main).toContainText("Facture à venir · 3 lots");
  await expect(buyer.cardButton).toBeHidden();

  await market.endIn(last, 2);
  await invoicedBasketOf(server, me, won[0]);
  await expect(buyer.cardButton).toHaveText(/3\s360\s€/);
  await expect(main.getByRole("img", { name: "QR code du virement" })).toBeVisible();
  await expect(main.getByRole("button", { name: /^Facture/ })).toHaveCount(2);
  await main.getByRole("checkbox", { name: won[2].name }).uncheck();
  await expect(buyer.cardButton).toHaveText(/2\s240\s€/);
  await expectAccessible(tab.page);
  await main.getByRole("checkbox", { name: "Tout payer" }).check();
  await buyer.payByCard();
  await expect(main).toContainText(/paiement de 3\s360\s€ est confirmé/);
  await buyer.goBack();
  await expect(main).toContainText("Payé, à retirer · 3 lots");
  await expect(buyer.pickUpCode).toHaveText(/^\w{5}-\w{5}$/);

  await tab.press("Choisir un créneau");
  await tab.dialog.getByLabel("Jour").selectOption({ index: 1 });
  await tab.dialog.getByRole("radio", { name: "10:30 – 11:00" }).check();
  await expectAccessible(tab.page);
  await tab.press("Réserver ce créneau");
  await tab.press("Désigner un transporteur");
  await tab.dialog.getByLabel("Entreprise ou personne").fill("Transports fictifs");
  await tab.press("Enregistrer");
  await expect(main.getByRole("region", { name: "Retrait" })).toContainText(
    /10:30 – 11:00.*Transports fictifs/,
  );

  await tab.page.goto("/mon-compte/paiement");
  await expect(main.getByRole("article")).toHaveCount(3);
  await main.getByRole("link", { name: "Payer ensemble" }).click();
  await expect(buyer.cardButton).toHaveText(/2\s240\s€/);
  await buyer.payByCard();
  await buyer.goBack();
  await expect(main.getByRole("article").filter({ hasText: "Payé, à retirer" })).toHaveCount(3);
});
