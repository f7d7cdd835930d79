import { expect, type Locator, type Page } from "@playwright/test";
import type { Lot } from "./market.ts";
import type { Tab } from "./tab.ts";

/** What is left to a step that must come before the close. */
export const CLOSING_SECONDS = 25;
export const AFTER_CLOSE = { timeout: 90_000 };

export const rowOf = ({ main }: Tab, text: string) => main.getByRole("row").filter({ hasText: text });

/** What a console table shows of the row with this text, beside the list or in a sheet. */
export const detailsOf = ({ main }: Tab, text: string) =>
  main.getByRole("region", { name: text }).or(main.getByRole("dialog", { name: text }));

export async function openRow(tab: Tab, text: string, options?: { timeout: number }): Promise<Locator> {
  await rowOf(tab, text).first().getByRole("button", { expanded: false }).first().click(options);
  return detailsOf(tab, text);
}

/** A button in the open details of a lot's row. */
export const button = (tab: Tab, lot: Lot, name: string | RegExp) =>
  detailsOf(tab, lot.name).getByRole("button", { name });

/** By the side navigation of either console, whose entries may end with a count. */
export async function openSection({ main }: Tab, name: string): Promise<void> {
  await main
    .getByRole("navigation")
    .getByRole("link", { name: new RegExp(`^${name}\\s*(\\d|$)`) })
    .click();
}

export async function confirm({ page, dialog }: Tab): Promise<void> {
  // On a phone, a row's details may stay open under the dialog.
  const asking = dialog.filter({ has: page.locator("button[type=submit]") });
  await asking.locator("button[type=submit]").click();
  await expect(asking).toBeHidden();
}

export async function download(tab: Tab, press: () => Promise<void>): Promise<string> {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), press()]);
  return file.suggestedFilename();
}

export async function picture(page: Page, name: string, colour: string) {
  const url = await page.evaluate((fillStyle) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 300 });
    const context = canvas.getContext("2d");
    if (context) Object.assign(context, { fillStyle }).fillRect(0, 0, 400, 300);
    return canvas.toDataURL();
  }, colour);
  return { name, mimeType: "image/png", buffer: Buffer.from(url.slice(url.indexOf(",") + 1), "base64") };
}
