import { expect } from "@playwright/test";
import { adminPaths } from "../src/lib/console-paths.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { fill } from "./support/account-steps.ts";
import { newEmail } from "./support/market.ts";
import { openRow } from "./support/seller.ts";
import { staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

test("a visitor reports a listing, and a moderator takes it down", async ({ browserOf, server, market }) => {
  const lot = await market.newLot();
  const visitor = await browserOf(null);
  await visitor.page.goto(lot.path);
  await visitor.press("Signaler cette annonce");
  await visitor.dialog.getByLabel("Motif du signalement").selectOption("stolen");
  await fill(visitor, {
    "Ce qui ne va pas": "Ce fourgon fictif est le mien.",
    "Votre nom": "Témoin Fictif",
    "Adresse e-mail": newEmail(),
  });
  await visitor.press("Envoyer le signalement");
  await expect(visitor.dialog.getByRole("checkbox", { name: /de bonne foi/ })).toBeFocused();
  await expectAccessible(visitor.page);
  await visitor.page.keyboard.press("Space");
  await visitor.press("Envoyer le signalement");
  await expect(visitor.dialog).toContainText("Signalement envoyé");
  await visitor.page.close();

  const { clientId, email } = await market.newMember();
  await staffOf(server).admin("PUT", `/api/admin/clients/${clientId}/role`, { role: "moderator" });
  const tab = await browserOf(await market.logIn(email));
  const { page, main, dialog, heading } = tab;
  await page.goto(adminPaths.team);
  await expect(heading).toHaveText("Cette page est réservée aux administrateurs");
  const menu = main.getByRole("navigation").getByRole("link");
  await expect(menu).toHaveText([
    /^Vue d’ensemble/,
    /^Modération/,
    /^Signalements/,
    /^Documents/,
    /^Ventes/,
    /^Clients/,
  ]);
  await menu.filter({ hasText: "Signalements" }).click();

  const report = await openRow(tab, lot.name);
  await expect(report).toContainText("Ce fourgon fictif est le mien.");
  await report.getByRole("button", { name: "Retirer l’annonce" }).click();
  await dialog.getByLabel("Motif").fill("Plainte pour vol produite.");
  await dialog.getByRole("button", { name: "Retirer l’annonce" }).click();
  await expect(report).toBeHidden();
  await main.getByRole("button", { name: "Retenus" }).click();
  await expect(await openRow(tab, lot.name)).toContainText("Plainte pour vol produite.");
  expect((await fetch(`${server.url}/api/v2/product/${lot.productId}`)).status).toBe(404);
});
