import { expect } from "@playwright/test";
import { adminPaths } from "../src/lib/console-paths.ts";
import { newFlaggedLot } from "./support/flags.ts";
import { detailsOf, openRow, openSection } from "./support/seller.ts";
import { administratorOf, staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

test("an administrator follows a flag to its sale, reviews it, and replaces the signing key", async ({
  browserOf,
  server,
  market,
}) => {
  const { lot, flagged, flagId } = await newFlaggedLot(server, market);
  const tab = await browserOf(administratorOf(server), { expectedErrors: /status of 409/ });
  const { page, main, dialog } = tab;
  const confirm = (name: string) => dialog.getByRole("button", { name }).click();

  await page.goto(adminPaths.overview);
  await main.getByRole("link", { name: "Indices à examiner" }).click();
  await main.getByRole("searchbox").fill(flagged.email);
  await expect(page).toHaveURL(/q=/);
  const flag = await openRow(tab, "Compte Fictif");
  await expect(flag).toContainText("Compte Fictif a la même adresse et le même téléphone que Compte Fictif");
  await flag.getByRole("link", { name: lot.name }).click();
  await expect(detailsOf(tab, lot.name).getByRole("button", { name: "Enchérisseurs" })).toBeVisible();
  await page.goBack();
  await flag.getByRole("button", { name: "Marquer comme examiné" }).click();
  await dialog.getByLabel("Note").fill("Ce sont des époux.");
  await confirm("Marquer comme examiné");
  await expect(flag).toBeHidden();
  await page.goto(`${adminPaths.flags}?etat=reviewed&detail=${flagId}`);
  await expect(flag).toContainText("Ce sont des époux.");

  const { admin } = staffOf(server);
  const [{ number }] = await admin("GET", "/api/admin/signing-keys");
  await openSection(tab, "Clé de signature");
  await tab.press("Remplacer la clé");
  await admin("POST", "/api/admin/signing-keys", { replaces: number });
  await confirm("Remplacer la clé");
  await expect(dialog.getByRole("alert")).toContainText("Cette clé a déjà été remplacée");
  await confirm("Retour");
  await expect(main.getByRole("region", { name: "Clé en service" })).toContainText(`Clé n° ${number + 1}`);
  await tab.press("Remplacer la clé");
  await confirm("Remplacer la clé");
  await expect(main).toContainText(`La clé n° ${number + 2} signe désormais.`);
  const published = await (await fetch(`${server.url}/api/signing-key`)).text();
  await expect(main.locator("pre")).toHaveText(published.trim().split("\n"));
});
