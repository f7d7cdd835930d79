import { expect } from "@playwright/test";
import { adminPaths } from "../src/lib/console-paths.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { fill } from "./support/account-steps.ts";
import { administratorOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

// A store of its own, since it renames it and turns a universe off.
test.use({ serverSettings: { ENCAN_SITE__NAME: "Encan sans marque" } });

const LONGEST_NAME = "Enchères publiques du département fictif des Côtes-du-Levant";

test("a brand reaches the site, and its whole name fits at 320 px", async ({ browserOf, server }) => {
  const admin = await browserOf(administratorOf(server));
  await admin.page.goto(adminPaths.brand);
  await fill(admin, {
    "Nom du site": LONGEST_NAME,
    "Couleur principale": "#ffd83d",
    Accroche: "Nos engins cherchent preneur",
  });
  await expect(admin.main).toContainText("il faut 4,5");
  await admin.press("Enregistrer");
  await expect(admin.main.getByRole("alert")).toContainText("trop claire");

  await fill(admin, { "Couleur principale": "#0b6b3c" });
  await admin.main.getByLabel("Ce que vend le site").selectOption("equipment");
  const logo = admin.main.getByRole("group", { name: "Logo" });
  const widePicture = await admin.page.screenshot({ clip: { x: 0, y: 0, width: 600, height: 60 } });
  await logo
    .locator("input[type=file]")
    .setInputFiles({ name: "logo.png", mimeType: "image/png", buffer: widePicture });
  await expect(logo.getByRole("img")).toBeVisible();
  await admin.press("Enregistrer");
  await expect(admin.main).toContainText("Modifications enregistrées.");
  await expect(admin.header.getByRole("link", { name: LONGEST_NAME })).toBeVisible();

  const { page, header, heading, main } = await browserOf(null, {
    viewport: { width: 320, height: 640 },
    expectedErrors: /status of 404/,
  });
  await page.goto("/");
  await expect(heading).toHaveText("Nos engins cherchent preneur");
  const home = header.getByRole("link", { name: LONGEST_NAME });
  await expect(home.locator("img")).toBeInViewport({ ratio: 1 });
  await expect(home.locator("span")).toBeInViewport({ ratio: 1 });
  expect(await home.locator("span").evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  await expect(page.getByRole("heading", { name: "Newsletter" })).toBeVisible();
  await expect(page.getByRole("link", { name: /immobili/i })).toHaveCount(0);
  await expectAccessible(page);

  for (const path of ["/ventes-immobilieres/maison", "/ventes-immobilieres"]) {
    await page.goto(path);
    await expect(heading).toHaveText("Page introuvable");
  }
  await expect(main.getByRole("link").first()).toHaveCSS("background-color", "rgb(11, 107, 60)");
});
