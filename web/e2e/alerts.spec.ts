import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { newStock } from "./support/stock.ts";
import type { Tab } from "./support/tab.ts";
import { test } from "./support/test.ts";

const MY_ALERTS = "/mon-compte/mes-alertes";

test.use({ serverSettings: { ENCAN_MAIL__ALERT_PERIOD_SECONDS: "1" } });

async function saveSearch(tab: Tab, path: string): Promise<void> {
  await tab.page.goto(path);
  await expect(tab.main.getByRole("list", { name: "Filtres actifs" })).toBeVisible();
  await tab.press("Créer une alerte");
  await tab.press("Créer l’alerte");
  await expect(tab.dialog).toContainText("Votre alerte est enregistrée");
}

test("a visitor is asked to log in, and then comes back to the search", async ({ browserOf }) => {
  const tab = await browserOf(null);
  await tab.page.goto("/ventes-occasions?q=benne");
  await tab.press("Créer une alerte");
  await tab.dialog.getByRole("link", { name: "Connectez-vous." }).click();
  await expect(tab.page).toHaveURL(`/connexion?returnUrl=${encodeURIComponent("/ventes-occasions?q=benne")}`);
});

for (const width of [390, 1440]) {
  test(`an alert is saved, renamed, paused and deleted at ${width} px`, async ({ market, browserOf }) => {
    const tab = await browserOf(market.newBidder(), {
      viewport: { width, height: 850 },
      reducedMotion: "reduce",
    });
    const { page } = tab;
    const row = tab.main.getByRole("article");
    await saveSearch(tab, "/ventes-occasions/poids-lourds?q=benne&tri=fin");
    await expectAccessible(page);
    await tab.dialog.getByRole("link", { name: "Gérer mes alertes" }).click();
    await expect(row.getByRole("link", { name: "benne · Poids lourds" })).toHaveAttribute(
      "href",
      "/ventes-occasions/poids-lourds?q=benne",
    );

    await tab.press("Renommer l’alerte");
    await tab.dialog.getByRole("textbox").fill(" ");
    await tab.press("Enregistrer");
    await expect(tab.dialog).toContainText("Ce champ est obligatoire.");
    await tab.dialog.getByRole("textbox").fill("Camions du chantier");
    await tab.press("Enregistrer");
    await expect(tab.dialog).toBeHidden();
    await row.getByRole("switch").uncheck();
    await expect(row).toContainText("En pause");

    await page.reload();
    await expect(row).toContainText(/Camions du chantier.*En pause/);
    await expectAccessible(page);
    await tab.press("Supprimer l’alerte");
    await tab.press("Supprimer");
    await expect(tab.main).toContainText("Aucune alerte pour le moment");
  });
}

test("a digest's link ends the alert once confirmed, with no login", async ({
  market,
  server,
  mailbox,
  browserOf,
}) => {
  const member = await market.newMember();
  const { word, path } = await newStock(market, server, [{}]);
  const owner = await browserOf(member);
  await saveSearch(owner, path);
  await market.newLot({ description: word });
  const link = new URL(await mailbox.link(member.email, "/unsubscribe/alert/")).pathname;

  const reader = await browserOf(null, { expectedErrors: /status of 4\d\d/ });
  await reader.page.goto(`${link}x`);
  await reader.press("Me désinscrire");
  await expect(reader.heading).toHaveText("Ce lien n’est pas valide");
  await reader.page.goto(link);
  await expect(reader.heading).toContainText("Ne plus recevoir cette alerte");
  await expectAccessible(reader.page);
  await owner.page.goto(MY_ALERTS);
  await expect(owner.main.getByRole("article")).toContainText(word);

  await reader.press("Me désinscrire");
  await expect(reader.heading).toHaveText("Alerte supprimée");
  await owner.page.reload();
  await expect(owner.main).toContainText("Aucune alerte pour le moment");
});
