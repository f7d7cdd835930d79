import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { PDF } from "./support/account-steps.ts";
import { apiOf } from "./support/api.ts";
import { inSeconds } from "./support/market.ts";
import { PHONE } from "./support/phone.ts";
import { administratorOf, staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

/** A page that polls also reads everything again every 30 s, which these tests must not count on. */
const expectSoon = expect.configure({ timeout: 20_000 });

for (const sockets of ["open", "blocked"] as const) {
  test(`with sockets ${sockets}, a lot's page follows its description, its terms and its withdrawal`, async ({
    market,
    server,
    browserOf,
    relay,
  }) => {
    const lot = await market.newLot();
    const { seller, admin } = staffOf(server);
    const path = `/api/seller/products/${lot.productId}`;
    relay.setSockets(sockets);
    const tab = await browserOf(market.newBidder(), { baseURL: relay.url, expectedErrors: /^WebSocket/ });
    await tab.page.goto(lot.path);
    await expect(tab.indicator).toHaveText(sockets === "open" ? "En direct" : /^Actualisé/);
    await expect(tab.submit).toBeEnabled();

    await seller("PATCH", path, { description: "Le hayon ferme mal." });
    await expectSoon(tab.main).toContainText("Le hayon ferme mal.");
    await market.endIn(lot, 1800, { requireProductAuthorization: true });
    await expectSoon(tab.panel).toContainText("Il faut l’autorisation du vendeur");
    await expectSoon(tab.panel).toContainText("Une enchère tardive ne prolonge pas cette vente.");
    await admin("POST", `/api/admin/sales/${lot.productId}/withdraw`, { reason: "Le lot a brûlé." });
    await expectSoon(tab.panel).toContainText("Le lot a brûlé.");
  });
}

test("a correction that was made while the socket was down shows with the next one", async ({
  market,
  server,
  browserOf,
  relay,
}) => {
  const lot = await market.newLot();
  const tab = await browserOf(null, { baseURL: relay.url, expectedErrors: /^WebSocket|ERR_FAILED/ });
  await tab.watch(lot);
  await tab.page.route("**/api/sales?*", (route) => route.abort());
  relay.setSockets("blocked");
  await expect(tab.indicator).not.toHaveText("En direct");

  await staffOf(server).seller("PATCH", `/api/seller/products/${lot.productId}`, { name: "Benne fictive" });
  relay.setSockets("open");
  await expect(tab.heading).toHaveText("Benne fictive");
});

test("a refused document shows on the page of a lot that waits for it", async ({
  market,
  server,
  browserOf,
}) => {
  const me = await market.newMember();
  const lot = await market.newLot({ requireProductAuthorization: true, requiredDocuments: [1] });
  const call = apiOf(server, me.accessToken.token);
  const request = `/api/sales/${lot.productId}/authorization`;
  for (const { documentTypeId } of (await call("POST", request, { message: "" })).payLoad
    .autorisationCriterias)
    await call(
      "PUT",
      `/api/v2/clients/${me.clientId}/documents/${documentTypeId}?fileName=a.pdf`,
      PDF.buffer,
    );
  const tab = await browserOf(me);
  await tab.watch(lot);
  await expect(tab.panel).toContainText("Votre demande est en attente.");

  await market.reviewDocuments(me, { status: "refused", reason: "Illisible" });
  await expect(tab.toasts).toContainText("Votre document a été refusé");
  await expect(tab.panel).toContainText("Participation en attente de vos documents.");
  // Other tests count the requests that wait for this seller.
  await market.authorize(me, lot);
});

test("an extension by a day shows its day and its reason", async ({ market, server, browserOf }) => {
  const lot = await market.newLot({ endDate: inSeconds(3600) });
  const tab = await browserOf(null, PHONE);
  await tab.watch(lot);

  const order = { productIds: [lot.productId], seconds: 86_400, reason: "Visite reportée." };
  await staffOf(server).admin("POST", "/api/admin/sales/extend", order);
  const end = new Date((await market.sale(lot)).endDate);
  const day = end.toLocaleDateString("fr-FR", { timeZone: "Europe/Paris", day: "numeric", month: "short" });
  await expect(tab.panel).toContainText(new RegExp(`Vente prolongée jusqu’au \\S+ ${day}`));
  await expect(tab.panel).toContainText("Motif : Visite reportée.");
});

test("the history shows a beaten maximum, and keeps cancelled bids with their reason", async ({
  market,
  server,
  browserOf,
}) => {
  const lot = await market.newLot();
  await market.bid(market.newBidder(), lot, 10_000, "auto");
  await market.bid(market.newBidder(), lot, 20_000, "auto");
  const tab = await browserOf(null, PHONE);
  await tab.watch(lot);
  const rows = tab.main.getByRole("row");
  await expect(rows).toHaveText([/Montant/, /2.*10\s100\s€/, /1Auto.*10\s000\s€/, /1.*1\s000\s€/]);

  await market.bid(market.newBidder(), lot, 500_000);
  const cancel = (bidderAlias: number, reason: string) =>
    staffOf(server).admin("POST", `/api/admin/sales/${lot.productId}/cancel-bids`, { bidderAlias, reason });
  await cancel(3, "Erreur de saisie.");
  await expect(tab.main).toContainText(
    "Un administrateur a annulé les enchères de l’enchérisseur 3. Motif : Erreur de saisie.",
  );
  const cancelled = rows.filter({ hasText: "Enchérisseur 3" });
  await expect(cancelled).toContainText("Annulée");
  await expect(cancelled.locator("s")).toHaveText("500 000 €");
  const chart = tab.main.getByRole("img", { name: "Évolution du prix" });
  await expect(chart).toHaveAccessibleName("Évolution du prix, de 1 000 € à 10 100 €");
  await expect(chart).not.toContainText(/\d{3}\s000\s€/);

  await cancel(1, "Compte usurpé.");
  await expect(rows.nth(1)).toHaveText(/2Prix\srecalculé.*1\s000\s€/);
  await expectAccessible(tab.page);
});

test("an administrator is told that he cannot bid", async ({ market, server, browserOf }) => {
  const tab = await browserOf(administratorOf(server));
  await tab.watch(await market.newLot());
  await expect(tab.panel).toContainText("Les administrateurs ne peuvent pas enchérir.");
  await expect(tab.submit).toBeHidden();
});
