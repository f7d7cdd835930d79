import { expect } from "@playwright/test";
import type { Schemas } from "../src/lib/api/models.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { Buyer } from "./support/buyer.ts";
import { closedDay } from "./support/closed-day.ts";
import { AFTER_CLOSE, confirm, openRow, openSection } from "./support/seller.ts";
import { sellerOf, staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";
import { countActions } from "./support/user-actions.ts";
import { handOver } from "./support/yard.ts";

type Basket = Schemas["BasketSummary"];

// A store of its own, since 250 sales would fill the lists that other tests read.
test.use({ serverSettings: { ENCAN_SITE__NAME: "Encan des paniers", ENCAN_PAYBOX__SIMULATOR: "true" } });

const MOST_ACTIONS = 20;

/** The first buyer pays 100 € short, and the second quotes no reference. Two lines are not about the sale. */
function statementOf(baskets: Basket[]) {
  const lines = baskets.map(({ buyerName, reference, amountDue }, rank) => [
    buyerName.toUpperCase(),
    rank === 1 ? "ACHAT FOURGONS" : `VIR SEPA ${reference}`,
    (amountDue - (rank === 0 ? 100 : 0)).toFixed(2).replace(".", ","),
  ]);
  const today = new Date().toLocaleDateString("fr-FR", { timeZone: "Europe/Paris" });
  const rows = [...lines, ["SCI DES LILAS", "LOYER", "830,00"], ["", "ELECTRICITE", "-130,00"]];
  const text = ["Date;Donneur d'ordre;Libellé;Montant", ...rows.map((row) => [today, ...row].join(";"))];
  return { name: "releve.csv", mimeType: "text/csv", buffer: Buffer.from(text.join("\n")) };
}

test("after a day of 250 lots, a dealer pays and collects once, and one statement settles 29 buyers", async ({
  server,
  market,
  mailbox,
  browserOf,
}) => {
  test.slow();
  const dealer = await market.newMember();
  const others = Array.from({ length: 29 }, () => market.newBidder());
  const winners = Array.from({ length: 250 }, (_, rank) => (rank < 10 ? dealer : others[rank % 29]));
  const earlierMails = mailbox.subjects(dealer.email).length;
  await closedDay(server, market, winners);
  const { seller } = staffOf(server);
  const unpaid = async (): Promise<Basket[]> =>
    (await seller("GET", "/api/seller/baskets?isDue=true&take=50")).value;
  await expect.poll(unpaid, AFTER_CLOSE).toHaveLength(30);

  const tab = await browserOf(sellerOf(server));
  const { page, main, dialog } = tab;
  const actions = await countActions(page);

  await test.step("the dealer's ten lots take one mail, one payment and one code", async () => {
    const own = await browserOf(dealer);
    const buyer = new Buyer(own);
    await own.page.goto(await mailbox.link(dealer.email, "/mon-compte/paiement/paniers/"));
    await expect(buyer.cardButton).toHaveText(/11\s704\s€/);
    expect(mailbox.subjects(dealer.email).slice(earlierMails)).toEqual([
      expect.stringMatching(/^Vos lots sont facturés/),
    ]);
    await buyer.payByCard();
    await buyer.goBack();
    await handOver(tab, await buyer.pickUpCode.innerText(), 10);
    expect((await seller("GET", "/api/seller/awards?status=collected")).total).toBe(10);
  });

  const baskets = await unpaid();
  expect(baskets).toHaveLength(29);
  async function importStatement() {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      tab.press("Importer un relevé bancaire"),
    ]);
    await chooser.setFiles(statementOf(baskets));
  }
  async function assign(doubt: string, effect: string) {
    await openRow(tab, doubt);
    await main.getByRole("button", { name: "Attribuer à cet acheteur" }).first().click();
    await expect(dialog).toContainText(effect);
    await confirm(tab);
  }

  await test.step("the seller settles the others", async () => {
    await page.goto("/espace-vendeur");
    actions.take();
    await openSection(tab, "Virements");
    await importStatement();
    await expect(main).toContainText("Sûrs : 27");
    await expectAccessible(page);
    await tab.press("Tout enregistrer");
    await expect(main.getByRole("row")).toHaveCount(4);
    await assign("Il manque 100 €", "Il restera 100 € à payer");
    await assign("Sans référence", "Le compte est bon");
    await tab.press("Tout écarter");
    await dialog.getByRole("button", { name: "Écarter" }).click();
    await tab.press("Terminer");
    await expect(main).toContainText("Aucun virement à rapprocher");
    const count = actions.take();
    test.info().annotations.push({ type: "actions", description: String(count) });
    expect(count).toBeLessThanOrEqual(MOST_ACTIONS);
  });

  await test.step("the same statement again records nothing", async () => {
    await importStatement();
    await expect(main).toContainText("Aucun nouveau virement dans releve.csv. Déjà importés : 30.");
    expect((await seller("GET", "/api/seller/transfers")).total).toBe(30);
    expect((await seller("GET", "/api/seller/awards?status=paid")).total).toBe(239);
    expect(await unpaid()).toMatchObject([{ id: baskets[0].id, amountDue: 100, lotsToPay: 1 }]);
  });

  await test.step("the short payer is reminded, and then sends too much", async () => {
    await page.goto("/espace-vendeur/paniers?statut=due");
    await openRow(tab, baskets[0].buyerName);
    await tab.press("Relancer");
    await dialog.getByRole("button", { name: "Relancer" }).click();
    await expect(dialog).toContainText("Fait : 1 sur 1");
    await tab.press("Terminer");
    await tab.press("Saisir un virement");
    await dialog.getByLabel("Montant reçu").fill("120");
    await expect(dialog).toContainText("rembourser 20 € de trop-perçu");
    await expectAccessible(page);
    await confirm(tab);
    await page.goto("/espace-vendeur/ventes?statut=to_refund");
    await expect(await openRow(tab, "Fourgon fictif")).toContainText("Remboursez-lui 20 €");
  });
});
