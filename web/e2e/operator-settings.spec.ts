import { expect, type Page } from "@playwright/test";
import { submitLogin } from "./support/account-steps.ts";
import { StaticApp } from "./support/static-app.ts";
import { test } from "./support/test.ts";

test.use({
  withStaticApp: true,
  serverSettings: {
    ENCAN_SITE__NAME: "Ventes Fictives",
    ENCAN_SITE__HELP_URL: "https://aide.example/",
    ENCAN_FLAGS__POLLING: "false",
    ENCAN_FLAGS__RELOAD_ON_SALE_END: "true",
  },
});

const bannerOf = (page: Page) => page.getByTitle("Annonce");
const dataLayer = (page: Page) => page.evaluate("window.dataLayer ?? []");

/** As the app would, from its banner frame. */
async function post(page: Page, message: object): Promise<void> {
  const findFrame = () => page.frame({ url: /#\/banner/ });
  await expect.poll(() => findFrame() !== null).toBe(true);
  await findFrame()?.evaluate((data) => parent.postMessage(data, "*"), message);
}

test("the app's registration is offered, and its banner shows when it asks to", async ({
  browserOf,
  staticApp,
}) => {
  const { page } = await browserOf(null);
  const banner = bannerOf(page);
  await page.goto("/inscription");
  await expect(page.getByRole("link", { name: "notre application" })).toHaveAttribute(
    "href",
    `${staticApp.url}/#/inscription?language=fr`,
  );
  await expect(banner).toHaveAttribute("src", `${staticApp.url}/#/banner?language=fr&mobile=false`);
  await expect(banner).toBeHidden();
  await post(page, { subject: "show-banner" });
  await expect(banner).toBeVisible();
  await expect(banner).toHaveCSS("height", "40px");
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(banner).toHaveAttribute("src", /mobile=true$/);
  await expect(banner).toHaveCSS("height", "20px");
});

test("the app's messages are obeyed, and nobody else's", async ({ market, browserOf, server }) => {
  const lot = await market.newLot();
  const tab = await browserOf(await market.newMember());
  const { page } = tab;
  const stranger = new StaticApp();
  await stranger.start();
  await page.goto("/");
  await expect(tab.accountMenu).toBeVisible();

  const opened = page.waitForEvent("popup");
  await page.evaluate((url) => void open(url), stranger.url);
  await (await opened).waitForURL(`${stranger.url}/`);
  await (await opened).evaluate(() => opener.postMessage({ subject: "logout" }, "*"));
  await page.evaluate(() => postMessage({ subject: "logout" }, "*"));
  await post(page, { subject: "redirect", url: stranger.url });
  await post(page, { subject: "outbid-notification", productId: lot.productId });
  await expect(tab.toasts).toContainText(lot.name);
  await expect(tab.accountMenu).toBeVisible();
  await expect(page).toHaveURL("/");
  stranger.stop();

  await post(page, { subject: "redirect", url: server.url + lot.path });
  await expect(tab.heading).toHaveText(lot.name);
  await post(page, { subject: "logout" });
  await expect(tab.heading).toHaveText("Vous êtes déconnecté");

  const other = await browserOf(market.newBidder());
  await other.watch(lot);
  await post(other.page, { subject: "logout-catch-error" });
  await expect(other.panel).toContainText("Se connecter pour enchérir");
});

test("nothing is tracked before consent, or after it is withdrawn", async ({
  market,
  browserOf,
  staticApp,
}) => {
  const lot = await market.newLot();
  const tab = await browserOf(null, { firstVisit: true });
  const { page } = tab;
  const tracking = page.getByTitle("Mesure d’audience");
  await tab.watch(lot);
  await post(page, { subject: "gtm-tracking", data: { event: "tooEarly" } });
  await post(page, { subject: "show-banner" });
  await expect(bannerOf(page)).toBeVisible();
  await expect(tracking).toHaveCount(0);

  await tab.header.getByRole("button", { name: "Accepter" }).click();
  const query = new URLSearchParams({ page: lot.path });
  await expect(tracking).toHaveAttribute("src", `${staticApp.url}/#/gtm-tracking/${lot.productId}?${query}`);
  await post(page, { subject: "gtm-tracking", data: { event: "fromApp" } });
  await expect
    .poll(() => dataLayer(page))
    .toEqual([{ event: "datalayerReady", page: lot.path, language: "fr" }, { event: "fromApp" }]);

  await page.goto("/reset-password/fr-FR/1/jeton-fictif");
  await expect(tracking).toHaveAttribute("src", /page=%2Freset-password$/);
  await page.getByRole("contentinfo").getByRole("link", { name: "Cookies" }).click();
  await tab.main.getByRole("switch").uncheck();
  await expect(tracking).toHaveCount(0);
  await tab.watch(lot);
  expect(await dataLayer(page)).toEqual([]);
  await page.getByRole("button", { name: "Préférences de cookies" }).click();
  await expect(tab.dialog.getByRole("switch")).not.toBeChecked();
});

test("the operator's name and help show, and a sale's end raises its event and a reload", async ({
  market,
  browserOf,
}) => {
  const lot = await market.newLot();
  const tab = await browserOf(null);
  const { page } = tab;
  await tab.watch(lot);
  await expect(page).toHaveTitle(`${lot.name} · Ventes Fictives`);
  await expect(tab.header.getByRole("link", { name: "Aide" })).toHaveAttribute(
    "href",
    "https://aide.example/",
  );

  await page.evaluate(() =>
    addEventListener("saleFinished", (event) => {
      sessionStorage.finished = (event as CustomEvent).detail.productId;
    }),
  );
  const reloaded = page.waitForResponse(
    async (response) =>
      response.url().endsWith(`/product/${lot.productId}`) &&
      (await response.text().catch(() => "")).includes('"Finished"'),
  );
  await market.endIn(lot, 3);
  await reloaded;
  expect(await page.evaluate(() => sessionStorage.finished)).toBe(String(lot.productId));
});

test("with polling off, a tab without a socket does not poll, and can still bid", async ({
  market,
  browserOf,
  relay,
}) => {
  const tab = await browserOf(market.newBidder(), { baseURL: relay.url, expectedErrors: /^WebSocket/ });
  await tab.watch(await market.newLot());
  relay.setSockets("blocked");
  await expect(tab.indicator).toHaveText("Connexion…");
  await tab.bid("1000");
  await expect(tab.panel).toContainText("Vous êtes en tête");
  expect(tab.polls).toEqual([]);
});

test("a lot's pictures come from the CDN", async ({ market, browserOf, staticApp }) => {
  const tab = await browserOf(null);
  // Adding a picture to the answer is quicker than uploading one.
  await tab.page.route("**/api/v2/product/*", async (route) => {
    const json = await (await route.fetch()).json();
    json.value.images = [{ urlLargeSize: "/images/fictive.jpg" }];
    await route.fulfill({ json });
  });
  const fetched = tab.page.waitForResponse(`${staticApp.url}/cdn/images/fictive.jpg`);
  await tab.watch(await market.newLot());
  await fetched;
});

test("an administrator is sent to the back office as he logs in", async ({
  market,
  browserOf,
  staticApp,
}) => {
  const { email } = await market.newMember();
  const tab = await browserOf(null);
  // The fixture's administrator has no password, so a member's claims are changed instead.
  await tab.page.route("**/userinfo", async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), role: "admin" } }),
  );
  await tab.page.goto("/connexion");
  await submitLogin(tab, email);
  await expect(tab.page).toHaveURL(`${staticApp.url}/gestion`);
});
