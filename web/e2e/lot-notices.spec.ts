import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { fill } from "./support/account-steps.ts";
import type { Lot } from "./support/market.ts";
import { staffOf } from "./support/staff.ts";
import type { Tab } from "./support/tab.ts";
import { test } from "./support/test.ts";

/** They are fetched only when the reader comes near. */
async function readQuestions(tab: Tab, lot: Lot): Promise<void> {
  await tab.watch(lot);
  await tab.main.getByRole("heading", { name: "Retrait du lot" }).evaluate((title) => title.scrollIntoView());
}

test("a question is private until the seller answers, and the answer shows on open pages", async ({
  market,
  server,
  browserOf,
}) => {
  const lot = await market.newLot({ pickUpDetails: "Au dépôt fictif, le matin." });
  const [asker, watcher] = [await browserOf(market.newBidder()), await browserOf(null)];
  await readQuestions(asker, lot);
  await fill(asker, { "Votre question": "Démarre-t-il ?" });
  await asker.press("Envoyer la question");
  await expect(asker.main).toContainText("En attente de réponse");
  await expectAccessible(asker.page);

  await readQuestions(watcher, lot);
  await expect(watcher.main).toContainText("Au dépôt fictif, le matin.");
  await expect(watcher.main).toContainText("Aucune question n’est publiée");

  const { seller } = staffOf(server);
  const [{ id }] = (await seller("GET", "/api/seller/questions?answered=false")).value;
  await seller("PUT", `/api/seller/products/${lot.productId}/questions/${id}`, { text: "Au premier tour." });
  await expect(watcher.main).toContainText("Au premier tour.");
});

test("a correction made after a bid shows at once, with the seller's note", async ({
  market,
  server,
  browserOf,
}) => {
  const lot = await market.newLot();
  await market.bid(market.newBidder(), lot, 1000);
  const tab = await browserOf(null);
  await tab.watch(lot);
  const correction = { description: "Le hayon ferme mal.", correctionNote: "Défaut ajouté." };
  await staffOf(server).seller("PATCH", `/api/seller/products/${lot.productId}`, correction);
  await expect(tab.main).toContainText("Annonce corrigée depuis la première enchère");
  await expect(tab.main).toContainText("Description · Défaut ajouté.");
  await expectAccessible(tab.page);
});

test("an edit made before the page has subscribed is not missed", async ({ market, server, browserOf }) => {
  const lot = await market.newLot();
  const tab = await browserOf(null);
  let release = () => {};
  const edited = new Promise<void>((resolve) => {
    release = resolve;
  });
  await tab.page.routeWebSocket(/\/ws$/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage(async (frame) => {
      if (frame.includes('"subscribe"')) await edited;
      upstream.send(frame);
    });
  });
  await tab.watch(lot);
  await staffOf(server).seller("PATCH", `/api/seller/products/${lot.productId}`, { name: "Benne fictive" });
  release();
  await expect(tab.heading).toHaveText("Benne fictive");
});

test("a draft shows to its seller as a preview", async ({ market, server, browserOf }) => {
  const draft = await market.newLot({ publish: false });
  const account = market.newBidder();
  const staff = { ...account, accessToken: { ...account.accessToken, token: server.fixture.seller.token } };
  // The page itself is fetched without a token.
  const { page, main } = await browserOf(staff, { expectedErrors: /404/ });
  await page.goto(draft.path);
  await expect(main).toContainText("Aperçu d’un lot non publié");
  await expect(main.getByRole("link", { name: "Revenir à la gestion du lot" })).toHaveAttribute(
    "href",
    `/espace-vendeur/lots/${draft.productId}`,
  );
});
