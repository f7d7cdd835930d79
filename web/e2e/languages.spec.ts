import { expect } from "@playwright/test";
import { PASSWORD } from "./support/market.ts";
import { test } from "./support/test.ts";

const LANGUAGES = [
  { code: "fr", name: "Français", history: "Historique des enchères", price: "12 500 €" },
  { code: "en", name: "English", history: "Bid history", price: "€12,500" },
  { code: "de", name: "Deutsch", history: "Gebotsverlauf", price: "12.500 €" },
  { code: "pl", name: "Polski", history: "Historia ofert", price: "12 500 €" },
  { code: "es", name: "Español", history: "Historial de pujas", price: "12.500 €" },
  { code: "pt", name: "Português", history: "Histórico de licitações", price: "12 500 €" },
  { code: "it", name: "Italiano", history: "Storico delle offerte", price: "12.500 €" },
];

test.use({
  serverSettings: {
    ENCAN_SITE__LANGUAGES: '["fr-FR", "en-GB", "de-DE", "pl-PL", "es-ES", "pt-PT", "it-IT"]',
  },
});

test("each language is fetched only once it is chosen, and has its own formats", async ({
  market,
  browserOf,
}) => {
  const lot = await market.newLot({ startPrice: 12_500 });
  const { page, header, main } = await browserOf(null);
  const fetched = new Set<string>();
  page.on("request", (request) => {
    const code = /\/frontend\/src\/assets\/locales\/(\w+)\/common\.json$/.exec(request.url())?.[1];
    if (code) fetched.add(code);
  });
  await page.goto(lot.path);

  const chosen: string[] = [];
  for (const { code, name, history, price } of LANGUAGES) {
    const current = chosen.at(-1)?.toUpperCase();
    if (current) {
      await header.getByRole("button", { name: new RegExp(` ${current}$`) }).click();
      await page.getByRole("button", { name }).click();
    }
    chosen.push(code);
    await expect(main.getByRole("heading", { name: history })).toBeVisible();
    await expect(main.getByTestId("price").first()).toContainText(price);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    expect([...fetched]).toEqual(chosen);
  }
});

test("a first visit follows the browser, and a login the account, which the browser never changes", async ({
  market,
  browserOf,
}) => {
  const member = await market.newMember();
  const tab = await browserOf(null, { locale: "de-AT" });
  const { page, main } = tab;
  await page.goto("/connexion?returnUrl=/mon-compte/mes-favoris");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await main.locator("[name=email]").fill(`\u202a${member.email}\u202c`);
  await main.locator("[name=password]").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(tab.heading).toHaveText("Mes favoris");

  await page.goto("/ventes-occasions?langue=de");
  await expect(page).toHaveURL("/ventes-occasions");
  await page.reload();
  await main.getByRole("group", { name: "Preis" }).getByRole("textbox").last().fill("10.000");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/prix=\.\.10000$/);
  expect(await market.record(member)).toMatchObject({ language: "fr" });
});
