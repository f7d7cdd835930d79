import { expect } from "@playwright/test";
import { chooseInMenu, logIn } from "./support/account-steps.ts";
import { expectFiveTabsToStayIn } from "./support/five-tabs.ts";
import { resetPasswordAndLogOut } from "./support/newcomer-story.ts";
import { test } from "./support/test.ts";

test.use({
  serverSettings: {
    ENCAN_AUTH__ACCESS_TOKEN_SECONDS: "5",
    ENCAN_FLAGS__NEW_TOKEN_LOGIN: "false",
    ENCAN_FLAGS__NEW_MY_BIDS_PAGE: "false",
    ENCAN_FLAGS__REAL_ESTATE_BIDS_MENU: "false",
    ENCAN_FLAGS__VIP: "false",
  },
});

const expectedErrors = /status of 40[01]/;

test("five tabs cross expiry on the refresh cookie, and leave together", async ({ market, browserOf }) => {
  const { email } = await market.newMember();
  const first = await browserOf(null, { expectedErrors });
  await first.page.goto("/connexion");
  await logIn(first, email);
  expect(await first.page.evaluate(() => localStorage["token-vnext"])).toBeUndefined();

  await expectFiveTabsToStayIn(first, market, () => JSON.parse(localStorage["oauth-token"]).accessToken);
  await expect
    .poll(async () => (await first.page.context().cookies()).map(({ name }) => name).sort())
    .toEqual(["culture", "encan-device"]);
});

test("a password is reset, and the cookie's session ends when the server says", async ({
  market,
  mailbox,
  browserOf,
}) => {
  const member = await market.newMember();
  const tab = await browserOf(null, { expectedErrors });
  await tab.page.goto("/mon-compte/mes-favoris?p=journal");
  await expect(tab.page).toHaveURL("/inscription?returnUrl=%2Fmon-compte%2Fmes-favoris%3Fp%3Djournal");
  await tab.main.getByRole("link", { name: "Se connecter" }).click();
  await logIn(tab, member.email);
  await expect(tab.heading).toHaveText("Mes favoris");

  await market.decide(member, { blacklisted: true });
  await expect(tab.page).toHaveURL(/\/connexion\?returnUrl=%2Fmon-compte%2Fmes-favoris/);
  await market.decide(member, { blacklisted: false });
  await logIn(tab, member.email);
  await resetPasswordAndLogOut({ tab, market, mailbox, liveness: "En direct" }, member.email);
});

test("the menu leads to the former bids page, which polls, and omits what is off", async ({
  market,
  browserOf,
}) => {
  const me = market.newBidder();
  await market.decide(me, { isVip: true });
  const tab = await browserOf(me);
  await tab.page.goto("/");
  await chooseInMenu(tab, "Mes enchères");
  await expect(tab.page).toHaveURL("/portail/mes-encheres.aspx");
  await expect(tab.main).toContainText("Aucune enchère en cours");

  // A bid made elsewhere raises no notice, so only a poll can bring its row.
  const lot = await market.newLot();
  await market.bid(me, lot, 1000);
  await expect(tab.item(lot)).toContainText("En tête");
  await expect(tab.main.getByRole("navigation", { name: "Mon compte" }).getByRole("link")).toHaveText([
    "Mes enchères",
    "Mes plans d’achat",
    "Mes offres",
    "Mes achats et cautions",
    "Mes favoris",
    "Mes alertes",
    "Mes informations",
    "Sécurité",
  ]);
  await expect(tab.accountMenu).not.toContainText("VIP");

  for (const path of ["/mon-compte/mes-documents", "/mon-compte/presentation-vip", "/messagerie-demo"]) {
    await tab.page.goto(path);
    await expect(tab.heading).toHaveText("Page introuvable");
  }
});
