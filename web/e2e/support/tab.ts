import { expect, type Locator, type Page } from "@playwright/test";
import type { Lot } from "./market.ts";

const POLLS = ["/api/sales", "/api/notices", "/api/time"];

/** One tab on the French site, with the parts of it that the tests read. */
export class Tab {
  readonly header;
  readonly accountMenu;
  readonly main;
  readonly heading;
  readonly panel;
  readonly bar;
  readonly price;
  readonly countdown;
  readonly amount;
  readonly submit;
  readonly dialog;
  readonly confirm;
  readonly indicator;
  readonly toasts;
  readonly polls: string[] = [];

  constructor(readonly page: Page) {
    this.header = page.getByRole("banner");
    this.accountMenu = this.header.getByRole("button", { name: /Fictif|Test (bidder|seller)/ });
    this.main = page.getByRole("main");
    this.heading = page.getByRole("heading", { level: 1 });
    this.panel = page.getByRole("region", { name: "Enchérir sur ce lot" });
    this.bar = page.locator("[data-bottom-bar]");
    this.price = this.panel.getByTestId("price").first();
    this.countdown = this.panel.getByRole("timer").first();
    this.amount = this.panel.getByRole("textbox");
    this.submit = this.panel.locator("button[type=submit]");
    this.dialog = page.getByRole("dialog");
    this.confirm = this.dialog.getByRole("button", { name: "Enchérir avec obligation de paiement" });
    this.indicator = page.getByTestId("live-indicator");
    this.toasts = page.getByTestId("toast");
    page.on("request", (request) => {
      if (POLLS.includes(new URL(request.url()).pathname)) this.polls.push(request.url());
    });
  }

  press(name: string): Promise<void> {
    return this.main.getByRole("button", { name, exact: true }).click();
  }

  /** A lot's card or row in a list. */
  item(lot: Lot): Locator {
    return this.main.getByRole("article").filter({ hasText: lot.name });
  }

  /** Opens a lot, and waits for its socket. */
  async watch(lot: Lot): Promise<void> {
    await this.page.goto(lot.path);
    await expect(this.indicator).toHaveText("En direct");
  }

  async draft(amount: string): Promise<void> {
    await this.amount.fill(amount);
    await this.submit.click();
    await expect(this.dialog).toBeVisible();
  }

  async bid(amount: string): Promise<void> {
    await this.draft(amount);
    await this.confirm.click();
    await expect(this.dialog).toBeHidden();
  }

  /** What a countdown of less than an hour shows. */
  async secondsLeft(): Promise<number> {
    const [, minutes = 0, seconds] =
      /^(?:(\d+)\smin\s)?(\d+)\ss$/.exec(await this.countdown.innerText()) ?? [];
    return Number(minutes) * 60 + Number(seconds);
  }
}
