import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { apiOf } from "./support/api.ts";
import { Buyer } from "./support/buyer.ts";
import { button, confirm, openRow } from "./support/seller.ts";
import { sellerOf, staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

test("a consumer withdraws, brings the lot back and is refunded", async ({ market, server, browserOf }) => {
  const member = await market.newMember();
  const [lot] = await market.finishedLots([member]);
  const file = () =>
    apiOf(server, member.accessToken.token)("GET", `/api/v2/payment/products/${lot.productId}`);
  await expect.poll(async () => (await file().catch(() => null))?.purchase.status).toBe("awaiting_payment");
  await market.settle(lot, "transfer_received");
  await staffOf(server).seller("POST", "/api/seller/pick-ups", { code: (await file()).pickUpCode });

  const tab = await browserOf(member);
  await tab.page.goto("/");
  await new Buyer(tab).openPurchase(lot);
  await expect(tab.main).toContainText(/sans donner de motif, jusqu’au \d+/);
  await tab.press("Renoncer au contrat ici");
  for (const fact of ["Compte Fictif", lot.name, member.email]) await expect(tab.dialog).toContainText(fact);
  await tab.press("Confirmer la rétractation");
  const receipt = tab.main.getByRole("region", { name: "Accusé de réception de votre rétractation" });
  await expect(receipt).toContainText(/a été reçue le \d+/);
  await expect(receipt).toContainText("quand le vendeur aura récupéré le lot");
  await expectAccessible(tab.page);

  const seller = await browserOf(sellerOf(server));
  await seller.page.goto("/espace-vendeur");
  await seller.main.getByRole("link", { name: "Retours attendus" }).click();
  await openRow(seller, lot.name);
  await button(seller, lot, "Lot rendu").click();
  await confirm(seller);
  await expect(receipt).toContainText(/doit vous rembourser 1\s120\s€ par virement/);
  await seller.main.getByRole("button", { name: "À rembourser" }).click();
  await openRow(seller, lot.name);
  await button(seller, lot, "Remboursement envoyé").click();
  await confirm(seller);
  await expect(receipt).toContainText(/1\s120\s€ vous ont été remboursés/);
});
