import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { type Lot, newEmail, PASSWORD } from "./support/market.ts";
import { PHONE } from "./support/phone.ts";
import { openRow } from "./support/seller.ts";
import { test } from "./support/test.ts";

// A store of its own, since a restore ends every session.
test.use({ serverSettings: { ENCAN_SITE__NAME: "Encan restauré" } });

test("sales that fell due before a restore are held, until an administrator decides", async ({
  market,
  server,
  browserOf,
}) => {
  const [member, adminEmail] = [await market.newMember(), newEmail()];
  await server.createAdministrator(adminEmail, PASSWORD);
  const lots = await Promise.all(Array.from({ length: 4 }, () => market.newLot()));
  const [reopened, closed, alsoClosed] = lots as [Lot, Lot, Lot];
  await market.addFavorite(member, reopened);
  const ends = await Promise.all(lots.map((lot) => market.endIn(lot, 10)));
  await Promise.all(lots.map((lot) => market.bid(member, lot, 1000)));
  await server.restoreAt(Math.max(...ends) + 1000);

  const me = await market.logIn(member.email);
  const [page, desk] = [await browserOf(me, PHONE), await browserOf(me, PHONE)];
  await page.watch(reopened);
  await expect(page.panel).toContainText(
    "Cette vente est suspendue jusqu’à la décision d’un administrateur.",
  );
  await expect(page.countdown).toHaveText("Suspendue");
  await expect(page.panel.getByRole("button")).toHaveCount(0);
  await expectAccessible(page.page);
  for (const list of ["mes-favoris", "mes-encheres"]) {
    await desk.page.goto(`/mon-compte/${list}`);
    await expect(desk.item(reopened)).toContainText("SuspendueUn administrateur va décider");
  }
  await expect(desk.main.getByRole("button", { name: "Mon maximum" })).toHaveCount(0);

  const admin = await browserOf(await market.logIn(adminEmail));
  const rowOf = (lot: Lot) => admin.main.getByRole("row").filter({ hasText: lot.name });
  async function confirm(button: string, report: string) {
    await expect(admin.dialog).toContainText("Ce motif est public");
    await admin.dialog.getByLabel("Motif").fill("Panne fictive.");
    await admin.dialog.getByRole("button", { name: button }).click();
    await expect(admin.main).toContainText(report);
  }
  await admin.page.goto("/administration");
  await admin.main.getByRole("link", { name: "4 Ventes suspendues" }).click();
  await expect(rowOf(reopened)).toContainText("Sauvegarde restaurée");
  await expectAccessible(admin.page);

  await (await openRow(admin, reopened.name)).getByRole("button", { name: "Rouvrir" }).click();
  await confirm("Rouvrir", "Ventes rouvertes : 1");
  await expect(page.submit).toBeEnabled();
  await expect(page.panel).toContainText("Motif : Panne fictive.");

  for (const lot of [closed, alsoClosed]) await rowOf(lot).getByRole("checkbox").check();
  await admin.main.getByRole("region", { name: "Sélection" }).getByText("Clore en l’état").click();
  await confirm("Clore en l’état", "Ventes closes : 2");
  await expect(desk.item(closed)).toContainText("Remportée");

  await admin.main.getByRole("region", { name: "Toutes (1)" }).getByText("Retirer").click();
  await confirm("Retirer", "Lots retirés : 1");
  await expect(admin.main).toContainText("Aucune vente suspendue");
});
