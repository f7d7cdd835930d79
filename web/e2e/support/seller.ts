import { expect, type Page } from "@playwright/test";
import type { Lot } from "./market.ts";
import type { Tab } from "./tab.ts";

/** What is left to a step that must come before the close. */
export const CLOSING_SECONDS = 25;
export const AFTER_CLOSE = { timeout: 90_000 };

export const button = (tab: Tab, lot: Lot, name: string | RegExp) =>
  tab.item(lot).getByRole("button", { name });

/** By the side navigation of either console, whose entries may end with a count. */
export async function openSection({ main }: Tab, name: string): Promise<void> {
  await main
    .getByRole("navigation")
    .getByRole("link", { name: new RegExp(`^${name}\\s*(\\d|$)`) })
    .click();
}

export async function confirm({ dialog }: Tab): Promise<void> {
  await dialog.locator("button[type=submit]").click();
  await expect(dialog).toBeHidden();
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
