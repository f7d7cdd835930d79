import { readFile } from "node:fs/promises";
import { expect, type Locator } from "@playwright/test";
import { chooseInMenu } from "./account-steps.ts";
import type { Lot } from "./market.ts";
import type { Tab } from "./tab.ts";

const SCAN = {
  name: "piece-fictive.pdf",
  mimeType: "application/pdf",
  buffer: Buffer.from("%PDF-1.4\n%%EOF\n"),
};

/** The buttons of the card simulator, which needs `ENCAN_PAYBOX__SIMULATOR`. */
type CardAnswer = "Payer" | "Refuser" | "Annuler" | "En attente";

/** A buyer's steps in his own tab, from asking the seller to collecting the lot. */
export class Buyer {
  constructor(private readonly tab: Tab) {}

  /** From the lot's page. */
  async askAuthorization(message = ""): Promise<void> {
    await this.tab.press("Demander l’autorisation");
    await this.tab.dialog.getByLabel("Message au vendeur").fill(message);
    await this.tab.dialog.getByRole("button", { name: "Envoyer ma demande" }).click();
    await expect(this.tab.panel).toContainText(/en attente/);
  }

  /** In the dialog of his request. */
  async giveDocument(title: string): Promise<void> {
    await this.tab.dialog.getByRole("group", { name: title }).locator("input[type=file]").setInputFiles(SCAN);
  }

  /** From the lot's page to the return page. */
  async depositByCard(answer: CardAnswer = "Payer"): Promise<void> {
    await this.tab.press("Déposer la caution");
    await this.tab.press("Déposer par carte");
    await this.answerCard(answer);
  }

  /** From the lot's page; it leaves the bank details open. */
  async depositByTransfer(): Promise<void> {
    await this.tab.press("Déposer la caution");
    await this.tab.press("Déposer par virement");
    await expect(this.tab.dialog).toContainText("En attente du vendeur");
  }

  async openPurchase(lot: Lot): Promise<void> {
    await chooseInMenu(this.tab, "Mes achats et cautions");
    const purchases = this.tab.main.getByRole("region", { name: "Achats" });
    await purchases.getByRole("link", { name: lot.name, exact: true }).click();
    await expect(this.tab.heading).toHaveText(lot.name);
  }

  get cardButton(): Locator {
    return this.tab.main.getByRole("button", { name: /^Payer .* par carte$/ });
  }

  /** From the page of a purchase or a basket to the return page. */
  async payByCard(answer: CardAnswer = "Payer"): Promise<void> {
    await this.cardButton.click();
    await this.answerCard(answer);
  }

  /** From the return page to the lot, the purchase or the basket. */
  async goBack(): Promise<void> {
    await this.tab.main.getByRole("link", { name: /^Revenir/ }).click();
  }

  async takeOffer(): Promise<void> {
    await this.tab.main.getByRole("button", { name: /^Acheter pour/ }).click();
    await this.tab.dialog.getByRole("button", { name: "Acheter avec obligation de paiement" }).click();
    await expect(this.tab.dialog).toBeHidden();
  }

  get pickUpCode(): Locator {
    return this.tab.main.getByTestId("pick-up-code");
  }

  /** Of several, the first: the seller's invoice comes before the marketplace's. */
  async downloadPdf(name: RegExp): Promise<void> {
    const download = this.tab.page.waitForEvent("download");
    await this.tab.main.getByRole("button", { name }).first().click();
    expect(await readFile(await (await download).path(), "latin1")).toMatch(/^%PDF-/);
  }

  /** On the provider's page. */
  async answerCard(answer: CardAnswer): Promise<void> {
    if (answer === "En attente") await this.tab.page.getByText("Autres scénarios").click();
    await this.tab.page.getByRole("button", { name: answer, exact: true }).click();
    await expect(this.tab.heading).toHaveText("Opération par carte");
  }
}
