import { expect } from "@playwright/test";
import { apiOf } from "./support/api.ts";
import { inSeconds } from "./support/market.ts";
import { confirm, openSection, rowOf } from "./support/seller.ts";
import { sellerOf, staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

const DAY = 86_400;

test("a seller admits a dealer to a whole day with one approval and one deposit", async ({
  market,
  server,
  browserOf,
}) => {
  const { seller } = staffOf(server);
  const [first, second] = [await market.newLot(), await market.newLot()];
  const title = `Journée fictive ${first.productId}`;
  await seller("POST", "/api/seller/sale-days", {
    title,
    firstEndDate: inSeconds(5 * DAY),
    intervalSeconds: 60,
    productIds: [first.productId, second.productId],
    registration: { requiresAuthorization: true, depositAmount: 500, depositLots: 2 },
  });
  const days: { id: number; title: string }[] = await seller("GET", "/api/seller/sale-days");
  const viewings = `/api/seller/sale-days/${days.find((day) => day.title === title)?.id}/viewings`;
  const series = { startDate: inSeconds(DAY), durationMinutes: 60, capacity: 5 };
  const [{ slot }] = await seller("POST", viewings, series);
  const member = await market.newMember();
  const dealer = apiOf(server, member.accessToken.token);
  await dealer("PUT", `/api/products/${second.productId}/visit`, { slotId: slot.id });
  await dealer("POST", `/api/sales/${first.productId}/authorization`, { message: "Pour mon garage." });

  const tab = await browserOf(sellerOf(server));
  const row = rowOf(tab, `Toute la journée : ${title}`);
  await tab.page.goto("/espace-vendeur/autorisations");
  await row.getByRole("button", { name: "Accepter" }).click();
  await expect(tab.dialog).toContainText(title);
  await confirm(tab);
  await expect(row).toBeHidden();

  const deposit = { productId: second.productId, method: "transfer" };
  await dealer("POST", "/api/v2/bankguarantee/deposit-bank-guarantee", deposit);
  await openSection(tab, "Cautions");
  await expect(row).toContainText(/500\s€/);
  await row.getByRole("button", { name: "Caution reçue" }).click();
  await confirm(tab);
  for (const lot of [first, second]) {
    await market.bid(member, lot, 1000);
    expect((await market.sale(lot)).bidsCount).toBe(1);
  }

  await openSection(tab, "Visites");
  await expect(tab.heading).toHaveText("Visites");
  await expect(row).toHaveCount(1);
});
