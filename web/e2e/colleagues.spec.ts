import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { fill } from "./support/account-steps.ts";
import { apiOf } from "./support/api.ts";
import { BUSINESS } from "./support/identities.ts";
import { inSeconds, LIGHT_VEHICLES } from "./support/market.ts";
import { picture } from "./support/seller.ts";
import { administratorOf, sellerOf, staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

// A store of their own, since they change its content and count its lots.
test.use({ serverSettings: { ENCAN_SITE__NAME: "Encan à plusieurs" } });

const PHONE = { viewport: { width: 390, height: 844 } };
const CONFLICT = { name: "Quelqu’un a enregistré des modifications entre-temps" };

/** The server carries out each write to this address, and the browser gets no answer until `mend` is called. */
async function loseAnswers(page: Page, url: string) {
  await page.route(url, async (route) => {
    if (route.request().method() === "GET") return route.continue();
    await route.fetch();
    await route.abort("connectionreset");
  });
  return { mend: () => page.unroute(url) };
}

test("a lot form opened earlier keeps what was typed, and undoes nothing of a colleague's", async ({
  browserOf,
  server,
  market,
}) => {
  const { productId } = await market.newLot({ publish: false, attributes: { mileage: 84_000 } });
  const [mine, theirs] = [
    await browserOf(sellerOf(server), { ...PHONE, expectedErrors: /409/ }),
    await browserOf(sellerOf(server)),
  ];
  for (const { page } of [mine, theirs]) await page.goto(`/espace-vendeur/lots/${productId}`);
  await mine.main.getByLabel("Nom du lot").fill("Fourgon fictif rehaussé");
  await mine.main.getByLabel("Mise à prix").fill("1200");
  await theirs.main.getByLabel("Nom du lot").fill("Fourgon fictif long");
  await theirs.main.getByLabel("Kilométrage").fill("184000");
  await theirs.main.getByLabel("Prix de réserve", { exact: true }).fill("5000");
  await theirs.press("Enregistrer le brouillon");
  await expect(theirs.main).toContainText("Enregistré.");

  await mine.press("Enregistrer le brouillon");
  const conflict = mine.main.getByRole("region", CONFLICT);
  await expect(conflict).toContainText(/Fourgon fictif long.*Fourgon fictif rehaussé/);
  await expect(mine.main.getByLabel("Kilométrage")).toHaveValue("184000");
  await expectAccessible(mine.page);
  await mine.press("Enregistrer le brouillon");
  await expect(conflict).toBeHidden();
  expect(await staffOf(server).seller("GET", `/api/seller/products/${productId}`)).toMatchObject({
    name: "Fourgon fictif rehaussé",
    particulars: { attributes: { mileage: 184_000 } },
    terms: { startPrice: 1200, reservePrice: 5000 },
  });
});

test("an administrator's forms erase neither a newer IBAN nor newer content", async ({
  browserOf,
  server,
}) => {
  const { admin } = staffOf(server);
  const form = { name: "Commune fictive", kind: "authority", business: BUSINESS };
  const { id } = (await admin("POST", "/api/admin/sellers", form)).seller;
  const tab = await browserOf(administratorOf(server), { expectedErrors: /409/ });
  const conflict = tab.main.getByRole("region", CONFLICT);

  await tab.page.goto(`/administration/vendeurs/${id}`);
  await tab.press("Modifier");
  await fill(tab, { "Nom de l’organisation": "Commune fictive nouvelle" });
  const iban = "FR7630006000011234567890189";
  await admin("PUT", `/api/admin/sellers/${id}`, {
    ...form,
    buyerFeePercent: 5,
    business: { ...BUSINESS, iban },
  });
  await tab.press("Enregistrer");
  await expect(conflict).toContainText("Frais acheteur");
  await expectAccessible(tab.page);
  await tab.press("Enregistrer");
  await expect(tab.heading).toHaveText("Commune fictive nouvelle");
  expect((await admin("GET", `/api/admin/sellers/${id}`)).seller).toMatchObject({
    buyerFeePercent: 5,
    bankChange: { iban },
  });

  await tab.page.goto("/administration/contenu");
  await fill(tab, { Éditeur: "Éditions fictives" });
  const pages = [{ slug: "aide", title: "Aide fictive", body: "Un paragraphe." }];
  await admin("PUT", "/api/admin/content/fr", { pages });
  await tab.press("Enregistrer");
  await expect(conflict).toContainText("Aide fictive");
  await tab.press("Enregistrer");
  await expect(tab.main.getByText("Modifications enregistrées.")).toBeVisible();
  expect(await admin("GET", "/api/content")).toMatchObject({
    pages,
    legalNotice: { publisher: "Éditions fictives" },
  });
});

test("trying again after a lost answer records a payout once", async ({ browserOf, server }) => {
  const { admin } = staffOf(server);
  const form = { name: "Syndicat fictif", kind: "authority", business: BUSINESS };
  const { id } = (await admin("POST", "/api/admin/sellers", form)).seller;
  const tab = await browserOf(administratorOf(server), { expectedErrors: /ERR_CONNECTION_RESET/ });
  await tab.page.goto(`/administration/vendeurs/${id}`);
  await tab.press("Enregistrer un virement");
  await fill(tab, { Montant: "900", Référence: "Virement fictif" });
  const link = await loseAnswers(tab.page, "**/payouts");
  const save = tab.dialog.getByRole("button", { name: "Enregistrer", exact: true });
  await save.click();
  await expect(tab.dialog.getByRole("alert")).toBeVisible();
  await link.mend();
  await save.click();
  await expect(tab.dialog).toBeHidden();
  expect((await admin("GET", `/api/admin/sellers/${id}/statement`)).balance).toBe(-900);
});

test("a lost answer makes no second draft, a double click no second import, and a photo is kept once", async ({
  browserOf,
  server,
}) => {
  const count = async (name: string) =>
    (await staffOf(server).seller("GET", `/api/seller/products?q=${name}`)).total;
  const tab = await browserOf(sellerOf(server), { expectedErrors: /ERR_CONNECTION_RESET/ });
  const { page, main } = tab;
  const end = `${new Date().getFullYear() + 1}-06-15T18:00`;
  await page.goto("/espace-vendeur/lots/nouveau");
  await main.getByLabel("Nom du lot").fill("Balayeuse fictive");
  await main.getByLabel("Catégorie").selectOption(String(LIGHT_VEHICLES));
  await main.getByLabel("Mise à prix").fill("1000");
  await main.getByLabel("Fin de la vente").fill(end);
  const link = await loseAnswers(page, "**/api/seller/products");
  await tab.press("Enregistrer le brouillon");
  await expect(main).toContainText("Le serveur ne répond pas");
  await link.mend();
  await tab.press("Enregistrer le brouillon");
  await expect(main).toContainText("Enregistré.");
  expect(await count("Balayeuse")).toBe(1);

  const photo = await picture(page, "a.png", "teal");
  const photos = main.getByRole("region", { name: "Photos" });
  await main.getByLabel("Choisir des photos").setInputFiles(photo);
  await expect(photos.locator("img[src*=pictures]")).toHaveCount(1);
  await main.getByLabel("Choisir des photos").setInputFiles(photo);
  await expect(photos).toContainText("le lot les a déjà");
  await expect(photos.locator("img[src*=pictures]")).toHaveCount(1);

  await page.goto("/espace-vendeur/import");
  const buffer = Buffer.from(`Nom;Catégorie;Mise à prix;Date de fin\nEstrade fictive;Mobilier;40;${end}\n`);
  await main.getByLabel("Choisir un fichier").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await expect(main).toContainText("Nouveaux lots : 1");
  await main.getByRole("button", { name: "Importer en brouillons" }).dblclick();
  await expect(main.getByRole("link", { name: "Ajouter les photos" })).toBeVisible();
  expect(await count("Estrade")).toBe(1);
});

test("a moderator approves the change that he has read, and no later one", async ({
  browserOf,
  server,
  market,
}) => {
  const { admin } = staffOf(server);
  const member = await market.newMember();
  const clerk = apiOf(server, member.accessToken.token);
  const form = { name: "Régie fictive", kind: "authority", business: BUSINESS, isModerated: true };
  const { id } = (await admin("POST", "/api/admin/sellers", form)).seller;
  const { invitations } = await admin("POST", `/api/admin/sellers/${id}/staff`, { email: member.email });
  await clerk("POST", `/api/invitations/${invitations[0].path.split("/").at(-1)}`, {});
  const lot = {
    name: "Nacelle fictive",
    categoryId: LIGHT_VEHICLES,
    startPrice: 1000,
    endDate: inSeconds(3600),
  };
  const { productId } = await clerk("POST", "/api/seller/products", { ...lot, publish: true });
  await admin("POST", "/api/admin/moderation", { productIds: [productId], approve: true });
  const publicName = async () => (await apiOf(server, null)("GET", `/api/v2/product/${productId}`)).name;

  const seller = await browserOf(member);
  await seller.page.goto(`/espace-vendeur/lots/${productId}`);
  await seller.main.getByLabel("Nom du lot").fill("Nacelle fictive de 12 m");
  await seller.press("Enregistrer");
  await expect(seller.main).toContainText("Enregistré, et soumis à validation.");
  await expectAccessible(seller.page);

  const tab = await browserOf(administratorOf(server));
  await tab.page.goto("/administration/moderation");
  await tab.press("Examiner");
  await expect(tab.dialog).toContainText("Nacelle fictive de 12 m");
  await clerk("PATCH", `/api/seller/products/${productId}`, { name: "Nacelle fictive de 20 m" });
  const approve = tab.dialog.getByRole("button", { name: "Approuver" });
  await approve.click();
  await expect(tab.dialog.getByRole("alert")).toContainText("rien n’a été décidé");
  await expect(tab.dialog).toContainText("Nacelle fictive de 20 m");
  expect(await publicName()).toBe("Nacelle fictive");
  await expectAccessible(tab.page);
  await approve.click();
  await expect(tab.dialog).toBeHidden();
  expect(await publicName()).toBe("Nacelle fictive de 20 m");
});
