import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { logIn } from "./support/account-steps.ts";
import { inSeconds } from "./support/market.ts";
import { staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

test("a guest enters a seller's extranet, where an outsider learns only the seller's name", async ({
  market,
  server,
  browserOf,
}) => {
  const { seller } = staffOf(server);
  await market.newLot({ endDate: inSeconds(300) });
  // It ends before the private lots that other tests leave.
  const lot = await market.newLot({ isPrivate: true, endDate: inSeconds(600) });
  const member = await market.newMember();
  const { sellerSlug, sellerName } = await seller("GET", `/api/v2/product/${lot.productId}`);
  const extranet = `/${sellerSlug}/extranet`;
  await seller("POST", "/api/seller/guests", { emails: [member.email] });

  const guest = await browserOf(null);
  await guest.page.goto(extranet);
  await expect(guest.heading).toHaveText("Connectez-vous pour entrer");
  await guest.main.getByRole("link", { name: "Se connecter" }).click();
  await expect(guest.main).toContainText(sellerName);
  await logIn(guest, member.email);
  await expect(guest.item(lot)).toContainText("Vente privée");
  await expect(guest.main.getByRole("article").first()).toContainText("Vente privée");
  await market.bid(member, lot, 1000);
  await guest.item(lot).scrollIntoViewIfNeeded();
  await expect(guest.item(lot)).toContainText("1 enchère");
  await expectAccessible(guest.page);

  await guest.item(lot).getByRole("link").click();
  await expect(guest.heading).toHaveText(lot.name);
  await expect(guest.header.getByRole("link", { name: "Encan" })).toHaveAttribute("href", extranet);
  await guest.main.locator("a[href*='conditions-generales-de-vente.aspx']").last().press("Enter");
  await expect(guest.heading).toHaveText("Conditions générales de vente");
  await expect(guest.page.getByRole("button", { name: /Rechercher|Catégories|S’abonner/ })).toHaveCount(0);

  const outsider = await browserOf(await market.newMember({ validated: false }), {
    expectedErrors: /40[34]/,
  });
  await outsider.page.goto(extranet);
  await expect(outsider.heading).toHaveText("Cet espace est sur invitation");
  await expect(outsider.main).toContainText("n’est pas encore validée");
  await expectAccessible(outsider.page);
  await outsider.page.goto(lot.path);
  await expect(outsider.heading).toHaveText("Lot introuvable");
  const refusal = await outsider.main.innerText();
  await outsider.page.goto("/vente-occasion/999999");
  await expect(outsider.main).toHaveText(refusal, { useInnerText: true });
});
