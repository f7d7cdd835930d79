import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { newSigner, signedLines } from "../test/fakes/signer.ts";
import type { Tab } from "./support/tab.ts";
import { test } from "./support/test.ts";

async function download({ page, dialog }: Tab, name: string): Promise<string> {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    dialog.getByRole("button", { name }).click(),
  ]);
  return readFile(await file.path(), "utf8");
}

test("a loser verifies the sale, and the receipt that he kept shows a rewritten history", async ({
  market,
  browserOf,
}) => {
  const [winner, loser] = [market.newBidder(), market.newBidder()];
  const lot = await market.newLot();
  const tab = await browserOf(loser);
  const { page, dialog } = tab;
  await tab.watch(lot);
  await tab.draft("1500");
  await market.endIn(lot, 12);
  await market.bid(winner, lot, 1200, "auto");
  await tab.confirm.click();
  await expect(tab.main.getByRole("button", { name: "Mes reçus" })).toBeVisible();
  await market.bid(winner, lot, 5000, "auto");

  await tab.press("Vérifier cette vente");
  const verdict = dialog.getByRole("alert");
  await expect(verdict).toContainText(/a suivi les règles.*l’enchérisseur 1, à 1\s600\s€/);
  await expect(dialog).toContainText(
    /jusqu’à 1\s500\s€\. Il suffisait d’un pas d’enchère de plus, soit 100\s€/,
  );
  await expect(dialog.getByRole("region", { name: "Qui a offert quoi" })).toContainText(/Vous.*1\s500\s€/);
  await expect(dialog).toContainText("reçu gardé pendant la vente");
  const receipts = await download(tab, "Mes reçus");
  expect(receipts.match(/"amount":\d+/g)).toEqual(['"amount":1500']);

  // The marketplace publishes only a new key, signs another past with it, and gives no receipt any more.
  const signer = newSigner();
  const record = await download(tab, "Registre de la vente");
  const rewritten = signer.sign(signedLines(record.replace('"reply":1200', '"reply":1300')));
  const files = { "signing-key": signer.keyFile, record: rewritten, receipts: "" };
  for (const [name, body] of Object.entries(files))
    await page.route(`**/api/**/${name}`, (route) => route.fulfill({ body, contentType: "text/plain" }));
  await page.goto("about:blank");
  await page.goto(`${lot.path}#verifier`);
  await expect(verdict).toContainText(/ne passe pas la vérification.*ils ont changé après votre enchère/);
  await expect(dialog).toContainText("ne publie plus une clé de signature");
  expect(await download(tab, "Mes reçus")).toBe(receipts);

  // Another account in this browser has none of his receipts, and the record alone keeps to the rules.
  await page.evaluate(
    (account) => localStorage.setItem("token-vnext", account),
    JSON.stringify(market.newBidder()),
  );
  await page.reload();
  await expect(verdict).toContainText("a suivi les règles");
  await expect(dialog.getByRole("button", { name: "Mes reçus" })).toBeHidden();
});
