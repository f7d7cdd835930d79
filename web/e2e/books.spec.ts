import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { newDayOfLots } from "./support/buyer-stages.ts";
import { sellerOf, staffOf } from "./support/staff.ts";
import type { Tab } from "./support/tab.ts";
import { test } from "./support/test.ts";

const END_OF_ZIP = "PK\x05\x06";

async function contentOf(tab: Tab, button: string): Promise<string> {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press(button)]);
  return readFile(await file.path(), "utf8");
}

test("a seller reads a day's report, and takes its journal and invoices to the accountant", async ({
  market,
  server,
  browserOf,
}) => {
  const day = await newDayOfLots(server, market, 2);
  const [sold, unsold] = day.lots;
  await market.endIn(sold, 8);
  await market.bid(market.newBidder(), sold, 1500);
  await market.endIn(unsold, 2);
  const tab = await browserOf(sellerOf(server), { expectedErrors: /429/ });
  await tab.page.goto(`/espace-vendeur/journees/${day.id}`);
  const invoices = async () =>
    (await staffOf(server).seller("GET", `/api/seller/invoices?saleDayId=${day.id}`)).value;
  await expect.poll(invoices, { timeout: 30_000 }).toHaveLength(2);
  const [{ number }] = (await invoices()).filter(({ issuer }: { issuer: string }) => issuer === "seller");

  await tab.main.getByRole("link", { name: "Bilan", exact: true }).click();
  await expect(tab.main.getByRole("definition")).toContainText([/^1\s500\s€/, /^50\s%/, /^\+50\s%/]);
  await expect(tab.main.getByRole("region", { name: "Meilleures ventes" })).toContainText(sold.name);
  await expectAccessible(tab.page);

  await tab.main.getByRole("link", { name: "Factures et avoirs" }).click();
  await expect(tab.main.getByRole("row")).toHaveCount(3);
  expect(await contentOf(tab, "Journal (CSV)")).toContain(number);

  await tab.page.route(
    "**/invoices.zip*",
    (route) => route.fulfill({ status: 429, json: { success: false, errorCode: "rate_limited" } }),
    { times: 1 },
  );
  await tab.press("Factures (ZIP)");
  await expect(tab.main.getByRole("alert")).toContainText("beaucoup de fichiers");
  const archive = await contentOf(tab, "Factures (ZIP)");
  expect(archive).toContain(`${number}.pdf`);
  expect(archive).toContain(END_OF_ZIP);
});
