import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { submitLogin } from "./support/account-steps.ts";
import { apiOf } from "./support/api.ts";
import { inSeconds } from "./support/market.ts";
import { PHONE } from "./support/phone.ts";
import { confirm, download } from "./support/seller.ts";
import { sellerOf, staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";
import { confirmHandover, handOver, scanCode } from "./support/yard.ts";

const VAN = {
  city: "Lille",
  slidingSeconds: 0,
  attributes: { mileage: 84_000, firstRegistration: "2015-03-01" },
  vehicleDetails: { keys: 2, papers: ["registration_certificate"] },
};

test("a scanned release note hands a buyer's lots over on a phone", async ({
  market,
  server,
  mailbox,
  browserOf,
}) => {
  const { seller, admin } = staffOf(server);
  const [winner, agent] = [market.newBidder(), await market.newMember()];
  const buyer = apiOf(server, winner.accessToken.token);
  const lots = await Promise.all([market.newLot(VAN), market.newLot(VAN), market.newLot(VAN)]);
  const [first, second, third] = lots;
  await seller("POST", "/api/seller/sale-days", {
    title: "Journée fictive",
    firstEndDate: inSeconds(8),
    intervalSeconds: 0,
    productIds: lots.map(({ productId }) => productId),
  });
  await Promise.all(lots.map((lot) => market.bid(winner, lot, 1000)));

  const { id: sellerId } = (await seller("GET", "/api/seller/overview")).seller;
  await admin("POST", `/api/admin/sellers/${sellerId}/staff`, { email: agent.email, role: "yard" });
  const invitation = (await mailbox.link(agent.email, "/invitation/")).split("/").at(-1);
  await apiOf(server, agent.accessToken.token)("POST", `/api/invitations/${invitation}`, {});

  const summary = async () => (await buyer("GET", "/api/v2/payment/baskets")).value[0];
  await expect.poll(async () => (await summary())?.lotsToPay).toBe(3);
  const { id, amountDue } = await summary();
  const date = inSeconds(0).slice(0, 10);
  await seller("POST", "/api/seller/transfers", { amount: amountDue, date, to: { basketIds: [id] } });
  const basket = `/api/v2/payment/baskets/${id}`;
  await buyer("PUT", `${basket}/collection`, { town: "Lille", carrier: { name: "Transports fictifs" } });
  const { pickUpCode } = await buyer("GET", basket);

  // The code outlasts a login, and is in no address after the first.
  const yard = await browserOf(null, { ...PHONE, expectedErrors: /409/ });
  const { page, main } = yard;
  const lineOf = ({ name }: { name: string }) => main.getByRole("listitem").filter({ hasText: name });
  await scanCode(yard, pickUpCode);
  await expect(yard.heading).toHaveText("Connexion");
  expect(page.url()).not.toContain(pickUpCode);
  await submitLogin(yard, agent.email);
  await expect(main).toContainText("Code valide : 3 lots payés");
  await expect(page).toHaveURL("/espace-vendeur/retraits");
  await expect(main.getByLabel("Personne qui emporte")).toHaveValue("Transports fictifs");
  await expect(lineOf(first)).toContainText("non remis : Certificat de situation, Rapport de contrôle");

  await main.getByLabel("Tous les papiers obligatoires").check();
  await lineOf(second).getByRole("button", { name: "Modifier" }).click();
  await lineOf(second).getByLabel("Kilométrage").fill("84 120");
  await expectAccessible(page);

  // A colleague gives one away first. Nothing is recorded, and what was typed stays.
  await seller("POST", "/api/seller/pick-ups", { code: pickUpCode, lots: [{ productId: first.productId }] });
  await yard.press("Confirmer le retrait de 3 lots");
  await expect(main.getByRole("alert")).toContainText("Rien n’a été enregistré");
  await expect(lineOf(first)).toContainText("Retiré");
  await main.getByRole("checkbox", { name: third.name }).uncheck();
  await confirmHandover(yard);
  await expect(lineOf(second)).toContainText("par Transports fictifs");
  await expect(lineOf(second)).toContainText("2 clés · 84 120 km · Carte grise, Certificat de situation");
  await expect(main).toContainText("15 jours");
  const declaration = lineOf(second).getByRole("button", { name: "Déclaration de cession" });
  expect(await download(yard, () => declaration.click())).toMatch(/\.pdf$/);

  const office = await browserOf(sellerOf(server));
  await handOver(office, pickUpCode);
  await office.page.goBack();
  await office.main.getByRole("button", { name: "Cessions à déclarer" }).click();
  for (const { name } of lots) await office.main.getByRole("checkbox", { name }).check();
  await office.press("Marquer comme déclaré");
  await confirm(office);
  await expect(office.main).toContainText("Cessions marquées comme déclarées : 3.");
  await expect(office.main).not.toContainText(third.name);
});
