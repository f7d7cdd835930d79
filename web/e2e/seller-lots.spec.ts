import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { runAction, selectAll } from "./support/lot-table.ts";
import { LIGHT_VEHICLES } from "./support/market.ts";
import { download, openRow, openSection, picture } from "./support/seller.ts";
import { sellerOf, staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

const NEXT_YEAR = new Date().getFullYear() + 1;

// A setting of its own gives this file a server whose seller has no lots from other files.
test.use({ serverSettings: { ENCAN_PAYMENTS__DUE_DAYS: "11" } });

const csv = (price: string) => ({
  name: "parc.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(
    `Référence;Véhicule;Catégorie;Mise à prix\nVL-1;Benne fictive;VU;1500\nVL-2;Citadine fictive;VP;${price}\n`,
  ),
});

test("a spreadsheet becomes a sale day, with its photos", async ({ server, browserOf }) => {
  test.slow();
  const tab = await browserOf(sellerOf(server));
  const { page, main, dialog } = tab;
  await page.goto("/espace-vendeur");
  await expect(main.getByRole("heading", { name: "À traiter" })).toBeVisible();
  await expectAccessible(page);

  await page.goto("/espace-vendeur/import");
  await main.getByLabel("Choisir un fichier").setInputFiles(csv("à voir"));
  await main.getByLabel("Véhicule", { exact: true }).selectOption("name");
  await main.getByLabel("Fin de la vente", { exact: true }).fill(`${NEXT_YEAR}-06-15T18:00`);
  const error = main.getByRole("row", { name: /3 Mise à prix à voir Ce n’est pas un nombre/ });
  await expect(error).toBeVisible();
  await expectAccessible(page);
  await tab.press("Voir les erreurs");
  await expect(error).toBeInViewport();
  await main.getByLabel("Choisir un fichier").setInputFiles(csv("900"));
  await expect(main).toContainText("Nouveaux lots : 2");
  await tab.press("Importer en brouillons");
  await main.getByRole("link", { name: "Ajouter les photos" }).click();

  await main
    .getByLabel("Choisir des photos")
    .setInputFiles([
      await picture(page, "vl_1.png", "teal"),
      await picture(page, "garage.png", "tan"),
      { name: "VL-2.gif", mimeType: "image/gif", buffer: Buffer.from("x") },
    ]);
  await expect(main.getByRole("row", { name: /VL-2.gif/ })).toContainText("n’est pas une image");
  await expectAccessible(page);
  await tab.press("Choisir un lot");
  await dialog.getByRole("button", { name: /Citadine fictive/ }).click();
  await tab.press("Envoyer les photos");
  await main.getByRole("link", { name: "Voir les brouillons" }).click();
  await expect(await openRow(tab, "Citadine fictive")).toContainText("Photos : 1");
  await page.keyboard.press("Escape");

  // The day takes its lots in the table's order.
  await main.getByRole("searchbox").fill("VL-");
  await expect(page).toHaveURL(/q=VL-/);
  await tab.press("Prix");
  await expect(main.getByRole("columnheader", { name: "Prix" })).toHaveAttribute("aria-sort", /ending/);
  await tab.press("Prix");
  await expect(main.getByRole("row").nth(1)).toContainText("Citadine fictive");
  await selectAll(tab, 2);
  await expectAccessible(page);
  await tab.press("Mettre dans une journée");
  await dialog.getByLabel("Titre").fill("Parc fictif");
  await dialog.getByLabel("Première clôture").fill(`${NEXT_YEAR}-06-20T14:00`);
  await expectAccessible(page);
  await tab.press("Voir l’aperçu");
  await expect(dialog.getByRole("listitem").filter({ hasText: "Benne fictive" })).toContainText("14:02");
  await runAction(tab, "Mettre dans une journée", 2);
  await tab.press("Terminer");

  await openSection(tab, "Lots");
  await expect(main.getByRole("searchbox")).toBeEmpty();
  await main.getByLabel("Journée", { exact: true }).selectOption("Parc fictif (2)");
  await selectAll(tab, 2);
  await tab.press("Publier");
  await runAction(tab, "Publier", 2);
  await tab.press("Terminer");
  await expect(main.getByRole("row", { name: /Benne fictive/ })).toContainText("En cours");
});

test("a lot is written, published, corrected after a bid, withdrawn and relisted", async ({
  server,
  market,
  browserOf,
}) => {
  test.slow();
  const tab = await browserOf(sellerOf(server), { expectedErrors: /status of 409/ });
  const { page, main, dialog } = tab;
  const name = "Tracteur fictif";
  await page.goto("/espace-vendeur/lots/nouveau");
  await tab.press("Enregistrer le brouillon");
  await expect(main.getByLabel("Nom du lot")).toBeFocused();
  await main.getByLabel("Nom du lot").fill(name);
  await main.getByLabel("Catégorie").selectOption(String(LIGHT_VEHICLES));
  const kind = main.getByRole("combobox", { name: "Type de bien" });
  await expect(kind).toHaveValue(/Tracteur/);
  await kind.fill("quad");
  await main.getByRole("option", { name: /^Quad/ }).first().click();
  await main.getByLabel("Kilométrage").fill("84 000");
  await main.getByLabel("Version").fill("4x4 90 ch");
  await main.getByLabel("Immatriculation").fill("oo123oo");
  await main.getByLabel("VIN", { exact: true }).fill("DEMO0000000000001");
  await main.getByLabel("Dernier contrôle technique").fill("2024-03-01");
  await main.getByLabel("Nombre de clés").fill("2");
  await main.getByLabel("Carte grise", { exact: true }).check();
  await main.getByLabel("Rapport d’état").fill("Démarre au quart de tour.");
  await tab.press("Ajouter un défaut");
  await page.keyboard.type("Aile rayée");
  await main.getByLabel("Gravité").selectOption("minor");
  await main.getByLabel("Mise à prix").fill("1 000");
  await main.getByLabel("Fin de la vente").fill(`${NEXT_YEAR}-06-15T18:00`);
  await main.getByRole("combobox", { name: "Commune" }).fill("renne");
  await main.getByRole("option", { name: "Rennes (35)" }).click();
  await main
    .getByLabel("Choisir des photos")
    .setInputFiles([await picture(page, "a.png", "teal"), await picture(page, "b.png", "tan")]);
  await page.getByRole("link", { name: "Import", exact: true }).click();
  await dialog.getByRole("button", { name: "Rester" }).click();
  await expectAccessible(page);

  await tab.press("Publier");
  await dialog.getByRole("button", { name: "Publier" }).click();
  await expect(main).toContainText("Le lot est publié.");
  const productId = Number(page.url().split("/").at(-1));
  const photos = main.getByRole("region", { name: "Photos" }).locator("img");
  await expect(photos).toHaveCount(2);
  // A draft's pictures carry a pass, which goes once it is published.
  const [second = ""] = ((await photos.last().getAttribute("src")) ?? "").split("?");
  const ordered = page.waitForResponse((response) => response.request().method() === "PUT");
  await main.getByRole("button", { name: /Avancer.*photo 2/ }).press("Enter");
  await ordered;
  await page.reload();
  await expect(photos.first()).toHaveAttribute("src", second);
  await expect(main.getByLabel("Fin de la vente")).toHaveValue(`${NEXT_YEAR}-06-15T18:00`);
  await expect(kind).toHaveValue(/^Quad/);
  await photos.first().dragTo(photos.last());
  await expect(photos.last()).toHaveAttribute("src", second);

  await market.newLot({ reference: "TR-1" });
  await tab.press("Choisir la photo du défaut");
  await dialog.getByRole("button", { name: "photo 2" }).click();
  await main.getByLabel("Afficher plaque et VIN à tous").check();
  const reference = main.getByLabel("Référence");
  await reference.fill("TR-1");
  await tab.press("Enregistrer");
  await expect(reference).toHaveAccessibleDescription(/porte déjà cette référence/);
  await expect(reference).toBeFocused();
  await reference.fill("TR-2");
  await tab.press("Enregistrer");
  await expect(main).toContainText("Enregistré.");

  await market.bid(market.newBidder(), { productId, name, path: "" }, 1000);
  await expect(main.getByLabel("Mise à prix")).toBeDisabled();
  await main.getByLabel("Kilométrage").fill("94000");
  await main.getByLabel("Note aux enchérisseurs").fill("Compteur relu");
  await tab.press("Enregistrer");
  await expect(main).toContainText("Enregistré.");
  const { particulars, images } = await staffOf(server).seller("GET", `/api/seller/products/${productId}`);
  expect(particulars.version).toBe("4x4 90 ch");
  expect(particulars.vehicleDetails).toEqual({
    plate: "OO-123-OO",
    vin: "DEMO0000000000001",
    showsIdentity: true,
    inspectionDate: "2024-03-01",
    keys: 2,
    papers: ["registration_certificate"],
    conditionReport: "Démarre au quart de tour.",
    defects: [{ description: "Aile rayée", area: null, severity: "minor", pictureId: images[1].id }],
  });

  await page.goto("/espace-vendeur/lots?q=Tracteur");
  const row = main.getByRole("row", { name: new RegExp(name) });
  await expect(row.getByRole("cell", { name: "1", exact: true })).toBeVisible();
  await market.bid(market.newBidder(), { productId, name, path: "" }, 1500);
  await expect(row.getByTestId("price")).toHaveText(/1\s500/);
  await expectAccessible(page);
  const details = await openRow(tab, name);
  await tab.press("Autres actions");
  await dialog.getByRole("button", { name: /^Retirer de la vente/ }).click();
  await dialog.getByLabel("Motif").fill("Véhicule accidenté");
  await tab.press("Voir l’aperçu");
  await runAction(tab, "Retirer de la vente", 1);
  await tab.press("Terminer");
  await tab.press("Remettre en vente");
  await tab.press("Voir l’aperçu");
  await runAction(tab, "Remettre en vente", 1);
  await tab.press("Terminer");
  await details.getByRole("link", { name: "Nouvelle vente" }).click();
  await expect(main.getByLabel("Kilométrage")).toHaveValue("94000");
  await expect(main.getByLabel("Mise à prix")).toBeEnabled();
});

test("a file's text shows in the encoding that is named, and a second import makes no duplicates unasked", async ({
  server,
  browserOf,
}) => {
  const tab = await browserOf(sellerOf(server));
  const { page, main } = tab;
  // The byte A4 is the euro sign in ISO-8859-15 alone.
  const text = `Nom;Catégorie;Mise à prix;Fin de la vente\nRemorque à 500 \xa4;VU;500;15/06/${NEXT_YEAR} 18:00\n`;
  const file = { name: "remorques.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") };
  async function choose() {
    await main.getByLabel("Choisir un fichier").setInputFiles(file);
    await main.getByLabel("Encodage").selectOption("iso-8859-15");
    await expect(main.locator("pre")).toContainText("Remorque à 500 €");
  }
  await page.goto("/espace-vendeur/import");
  expect(await download(tab, () => tab.press("Modèle XLSX"))).toMatch(/\.xlsx$/);
  await choose();
  await tab.press("Importer en brouillons");
  await expect(main).toContainText("Import terminé");

  await choose();
  await expect(main).toContainText("Nouveaux lots : 0");
  await main.getByLabel("Importer aussi les doublons (1)").check();
  await expect(main).toContainText("Nouveaux lots : 1");
});
