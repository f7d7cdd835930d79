import { expect } from "@playwright/test";
import { PHONE } from "./support/phone.ts";
import { staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

for (const sockets of ["open", "blocked"] as const) {
  test(`with sockets ${sockets}, a maximum set on another device shows on the lot and on My bids`, async ({
    market,
    browserOf,
    relay,
  }) => {
    const [me, lot] = [market.newBidder(), await market.newLot()];
    await market.bid(me, lot, 1500, "auto");
    relay.setSockets(sockets);
    const options = { baseURL: relay.url, expectedErrors: /^WebSocket/ };
    const [page, desk] = [await browserOf(me, options), await browserOf(me, options)];
    await Promise.all([page.page.goto(lot.path), desk.page.goto("/mon-compte/mes-encheres")]);
    await expect(page.panel).toContainText("Votre maximum : 1 500 €");
    await expect(desk.item(lot)).toContainText("Votre max. : 1 500 €");

    await market.bid(me, lot, 9000, "auto");
    await expect(page.panel).toContainText("Votre maximum : 9 000 €");
    await expect(page.panel.getByRole("button", { name: "9 100 €" })).toBeVisible();
    await expect(desk.item(lot)).toContainText("Votre max. : 9 000 €");
  });
}

test("a screen that missed a new maximum cannot lower it with a raise button", async ({
  market,
  browserOf,
}) => {
  const [me, lot] = [market.newBidder(), await market.newLot()];
  await market.bid(me, lot, 1500, "auto");
  const tab = await browserOf(me, { ...PHONE, expectedErrors: /status of 409/ });
  const raiseElsewhere = () => market.bid(me, lot, 9000, "auto");
  await tab.page.route("**/bids", (route) => raiseElsewhere().then(() => route.continue()), { times: 1 });
  await tab.page.routeWebSocket(/\/ws$/, (socket) =>
    socket.connectToServer().onMessage((frame) => frame.includes('"ownBid"') || socket.send(frame)),
  );
  await tab.watch(lot);

  await tab.panel.getByRole("button", { name: "1 600 €" }).click();
  await tab.confirm.click();
  await expect(tab.dialog).toContainText("Votre enchère de 1 600 € n’a pas été placée.");
  await expect(tab.dialog).toContainText("Votre maximum : 9 000 €");

  await tab.dialog.getByRole("button", { name: "Enchérir 9 100 €" }).click();
  await tab.confirm.click();
  await expect(tab.panel).toContainText("Votre maximum : 9 100 €");
});

test("a confirmation says when it lowers the maximum, and stops when that has changed elsewhere", async ({
  market,
  browserOf,
}) => {
  const [me, lot] = [market.newBidder(), await market.newLot()];
  await market.bid(me, lot, 1500, "auto");
  const tab = await browserOf(me);
  await tab.watch(lot);
  await tab.panel.getByRole("button", { name: "1 600 €" }).click();

  await market.bid(me, lot, 9000, "auto");
  await expect(tab.dialog).toContainText("Votre maximum est maintenant de 9 000 €");
  await expect(tab.confirm).toBeDisabled();
  await tab.dialog.getByRole("button", { name: "Modifier" }).click();

  await tab.draft("1600");
  await expect(tab.dialog).toContainText("Vous baissez votre maximum de 9 000 € à 1 600 €.");
  await tab.confirm.click();
  await expect(tab.panel).toContainText("Votre maximum : 1 600 €");
});

test("the outbid toast leaves once another device regains the lead, or the lot is withdrawn", async ({
  market,
  server,
  browserOf,
}) => {
  const [me, rival] = [market.newBidder(), market.newBidder()];
  const lot = await market.newLot();
  await market.bid(me, lot, 1000);
  const tab = await browserOf(me);
  await tab.page.goto("/");
  await expect(tab.indicator).toHaveText("En direct");
  const outbid = tab.toasts.filter({ hasText: "Vous n'êtes plus meilleur enchérisseur" });
  await market.bid(rival, lot, 2000, "auto");
  await expect(outbid).toBeVisible();
  // Out of focus, a toast never leaves by itself.
  await tab.page.evaluate(() => dispatchEvent(new Event("blur")));

  await market.bid(me, lot, 3000);
  await expect(outbid).toBeHidden();

  await market.bid(rival, lot, 4000);
  await expect(outbid).toContainText("4 000 €");
  await staffOf(server).admin("POST", `/api/admin/sales/${lot.productId}/withdraw`, { reason: "Volé." });
  await expect(tab.toasts).toContainText(["Ce lot a été retiré de la vente"]);
  await expect(outbid).toBeHidden();
});
