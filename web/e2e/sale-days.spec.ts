import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { apiOf } from "./support/api.ts";
import { openSection } from "./support/seller.ts";
import { sellerOf, staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";
import { countActions } from "./support/user-actions.ts";

// A store of its own, since five hundred lots would fill the lists that other tests read.
test.use({ serverSettings: { ENCAN_SITE__NAME: "Encan des journées" } });

const JUNE = `${new Date().getFullYear() + 1}-06`;
const MOST_ACTIONS = 10;
const TITLE = "Parc fictif";

const referenceOf = (rank: number) => `V${String(rank).padStart(3, "0")}`;
const FLEET = [
  "Référence;Nom;Catégorie;Mise à prix;Fin;Ville;Kilométrage;Immatriculation",
  ...Array.from({ length: 500 }, (_, rank) =>
    [
      referenceOf(rank),
      "Fourgon fictif",
      "VU",
      1000,
      `${JUNE}-01 18:00`,
      rank % 2 ? "Rennes" : "Beauvais",
      50_000 + rank,
      `OO-${100 + rank}-OO`,
    ].join(";"),
  ),
].join("\n");

test("with 500 vehicles, a day is planned, moved, shown and repriced in ten actions each", async ({
  server,
  market,
  browserOf,
}) => {
  test.slow();
  const { seller } = staffOf(server);
  const { importId } = await seller("POST", "/api/seller/imports?publish=true", Buffer.from(FLEET));
  await expect
    .poll(() => seller("GET", `/api/seller/imports/${importId}`))
    .toMatchObject({ isFinished: true, created: 500 });
  const find = async (query: string) => seller("GET", `/api/seller/products?take=1&${query}`);
  const rowOf = async (rank: number) => (await find(`q=${referenceOf(rank)}`)).value[0];
  const idOf = async (rank: number) => (await rowOf(rank)).card.productId;
  const lotOf = async (rank: number) => seller("GET", `/api/seller/products/${await idOf(rank)}`);
  const endOf = async (rank: number) => Date.parse((await lotOf(rank)).terms.endDate);
  const inParis = (wall: string) => Date.parse(`${JUNE}-${wall}+02:00`);

  const tab = await browserOf(sellerOf(server), { expectedErrors: /status of 409/ });
  const { page, main, dialog } = tab;
  const actions = await countActions(page);
  const expectFewActions = () => expect(actions.take()).toBeLessThanOrEqual(MOST_ACTIONS);
  async function openDay() {
    await openSection(tab, "Journées de vente");
    await main.getByRole("link", { name: TITLE }).click();
  }
  await page.goto("/espace-vendeur");

  await test.step("planning the day, with one deposit for twenty lots", async () => {
    await openSection(tab, "Journées de vente");
    await main.getByRole("link", { name: "Planifier une journée" }).click();
    await main.getByLabel("Titre", { exact: true }).fill(TITLE);
    await main.getByLabel("Première clôture").fill(`${JUNE}-10T10:00`);
    await main.getByLabel("Caution").fill("500");
    await main.getByLabel("Lots couverts").fill("20");
    await tab.press("Continuer");
    await expect(dialog).toContainText("Lots concernés : 500");
    await dialog.getByRole("button", { name: "Créer la journée" }).click();
    await expect(main).toContainText("Lots traités : 500");
    expectFewActions();
    await expectAccessible(page);
  });
  const [day] = await seller("GET", "/api/seller/sale-days");
  expect(day).toMatchObject({ lotsCount: 500, registration: { depositAmount: 500, depositLots: 20 } });
  expect(await endOf(499)).toBe(inParis("11T02:38"));

  // A bid freezes the terms of the first lot.
  const bidder = await market.newMember();
  const first = { productId: await idOf(0), name: "", path: "" };
  await apiOf(server, bidder.accessToken.token)("POST", "/api/v2/bankguarantee/deposit-bank-guarantee", {
    productId: first.productId,
    method: "transfer",
  });
  await market.receiveDeposit(bidder, first);
  await market.bid(bidder, first, 1000);

  await test.step("moving it", async () => {
    await openDay();
    await main.getByLabel("Première clôture").fill(`${JUNE}-20T09:00`);
    await main.getByLabel("Intervalle").fill("60");
    await tab.press("Enregistrer");
    await expect(dialog).toContainText("Lots qui suivront : 499");
    await dialog.getByRole("button", { name: "Déplacer la journée" }).click();
    await expect(main).toContainText("Lots traités : 499");
    await expect(main).toContainText("Lots non traités : 1");
    expectFewActions();
    expect([await endOf(0), await endOf(1), await endOf(499)]).toEqual(
      ["10T10:00", "20T09:01", "20T17:19"].map(inParis),
    );
  });

  await test.step("offering a viewing day", async () => {
    await openDay();
    await tab.press("Créneaux de visite");
    await tab.press("Proposer une visite");
    await dialog.getByLabel("Commune").selectOption("Rennes");
    await dialog.getByLabel("Adresse").fill("1 rue Fictive");
    await dialog.getByLabel("Début du premier créneau").fill(`${JUNE}-18T09:00`);
    await dialog.getByRole("button", { name: "Enregistrer" }).click();
    await expect(main.getByRole("row", { name: /1 rue Fictive/ })).toHaveCount(16);
    expectFewActions();
    await expectAccessible(page);
    const slotsOf = async (rank: number) =>
      (await seller("GET", `/api/products/${await idOf(rank)}/visit-slots`)).slots;
    expect(await slotsOf(499)).toHaveLength(16);
    expect(await slotsOf(498)).toHaveLength(0);
  });

  await test.step("exporting, repricing a hundred lots and importing again", async () => {
    await openSection(tab, "Import");
    await main.getByText("Mettre à jour", { exact: true }).click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      tab.press("Exporter les lots non terminés"),
    ]);
    const exported = await readFile(await download.path(), "utf8");
    const edited = exported.replace(/^("?V0\d\d"?;[^;]*;[^;]*;)[^;]*/gm, "$1900");
    await main
      .getByLabel("Choisir un fichier")
      .setInputFiles({ name: "lots.csv", mimeType: "text/csv", buffer: Buffer.from(edited) });
    const differences = main.getByRole("region", { name: "Différences avec vos lots" });
    await expect(differences).toContainText(/Lots concernés\s: 99.*Rien à changer\s: 400.*Impossible\s: 1/);
    await expect(differences.getByRole("listitem").filter({ hasText: "V042" })).toContainText(
      /1\s000\s€ → 900\s€/,
    );

    // A colleague's edit since the preview stops the update, until it has been looked at again.
    await seller("PATCH", `/api/seller/products/${await idOf(42)}`, { name: "Fourgon renommé" });
    await tab.press("Appliquer la mise à jour");
    await expect(main).toContainText("rien n’a été appliqué");
    await expect(differences).toContainText("Fourgon renommé → Fourgon fictif");
    await tab.press("Appliquer la mise à jour");
    await expect(main).toContainText("Lots traités : 99");
    expectFewActions();
    const prices = await Promise.all(
      [0, 1, 99, 100].map(async (rank) => (await lotOf(rank)).terms.startPrice),
    );
    expect(prices).toEqual([1000, 900, 900, 1000]);
    expect((await find(`saleDayId=${day.id}`)).total).toBe(500);
  });

  await test.step("a lot that is saved in the editor keeps its day, its link and its plate", async () => {
    const productIds = [await idOf(200), await idOf(201)];
    await seller("POST", "/api/seller/lot-actions", { action: { link: {} }, lots: { productIds } });
    await expect.poll(async () => (await rowOf(200)).linkId).not.toBeNull();
    const [{ linkId }, { terms }] = [await rowOf(200), await lotOf(200)];
    await page.goto(`/espace-vendeur/lots/${productIds[0]}`);
    await expect(main).toContainText(`${TITLE} · Rang 201`);
    await main.getByLabel("Nombre de clés").fill("2");
    await main.getByLabel("Mise à prix").fill("1100");
    await tab.press("Enregistrer");
    await expect(main).toContainText("Enregistré.");
    expect(await rowOf(200)).toMatchObject({ saleDayId: day.id, dayNumber: 201, linkId, plate: "OO-300-OO" });
    expect((await lotOf(200)).terms).toEqual({ ...terms, startPrice: 1100 });
  });

  await test.step("a plain import of known references offers the update", async () => {
    await openSection(tab, "Import");
    const buffer = Buffer.from(
      `Référence;Nom;Catégorie;Mise à prix;Fin\nV001;Fourgon fictif;VU;800;${JUNE}-20 09:01\n`,
    );
    await main
      .getByLabel("Choisir un fichier")
      .setInputFiles({ name: "un.csv", mimeType: "text/csv", buffer });
    await tab.press("Mettre à jour ces lots");
    await expect(main).toContainText(/900\s€ → 800\s€/);
  });
});
