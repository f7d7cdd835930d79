import { expect, type Page } from "@playwright/test";
import { apiOf } from "./support/api.ts";
import { Firefox } from "./support/firefox.ts";
import { PHONE } from "./support/phone.ts";
import { PushService } from "./support/push-service.ts";
import { test as base } from "./support/test.ts";

const test = base.extend<{ firefox: Firefox }, { pushService: PushService }>({
  pushService: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const service = new PushService();
      await service.start();
      await use(service);
      service.stop();
    },
    { scope: "worker" },
  ],

  serverSettings: [
    ({ pushService }, use) => use({ ENCAN_WEB_PUSH__ALLOWED_ORIGINS: JSON.stringify([pushService.url]) }),
    { scope: "worker" },
  ],

  async firefox({ pushService }, use) {
    const firefox = new Firefox(pushService.url);
    await firefox.start();
    await use(firefox);
    await firefox.stop();
  },
});

// One server for all of them.
test.describe.configure({ mode: "default" });

const SWITCH = "M’alerter sur cet appareil";
const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile/15E148 Safari/604.1";

test("a browser with no page of the site open shows an outbid that came encrypted, until logout", async ({
  market,
  server,
  pushService,
  firefox,
}) => {
  const [me, rival, lot] = [await market.newMember(), market.newBidder(), await market.newLot()];
  await market.bid(me, lot, 1000);
  const saved = async () =>
    (await apiOf(server, me.accessToken.token)("GET", "/api/push/subscription")).subscription;

  await test.step("he turns notifications on in My bids, and leaves", async () => {
    await firefox.goto(`${server.url}/icons/badge-96.png`);
    await firefox.inPage(`localStorage.setItem("token-vnext", arguments[0])`, JSON.stringify(me));
    await firefox.goto(`${server.url}/mon-compte/mes-encheres`);
    await firefox.click(`//input[not(@disabled)][@id=//label[.="${SWITCH}"]/@for]`);
    await expect.poll(() => firefox.allowNotifications()).toBe(true);
    await expect.poll(saved).toMatchObject({ endpoint: expect.stringContaining(pushService.url) });
    await expect
      .poll(() => firefox.inPage(`document.querySelector("[role=switch]:checked") !== null`))
      .toBe(true);
    await firefox.goto("about:blank");
    expect(await firefox.tabs()).toEqual(["about:blank"]);
  });

  await test.step("a rival's bid shows a notification, which the push service could not read", async () => {
    await market.bid(rival, lot, 1100);
    await expect.poll(() => firefox.notifications()).toEqual([expect.stringContaining(lot.name)]);
    expect(pushService.pushes).toMatchObject([{ headers: { "content-encoding": "aes128gcm" } }]);
    expect(pushService.pushes[0]?.body.includes(lot.name)).toBe(false);
  });

  await test.step("the next one on that lot replaces it", async () => {
    await market.bid(me, lot, 1200);
    await market.bid(rival, lot, 1300);
    await expect.poll(() => firefox.notifications()).toContainEqual(expect.stringMatching(/1\s300/));
    expect(await firefox.notifications()).toHaveLength(1);
  });

  await test.step("a click opens the lot, ready for an amount", async () => {
    await firefox.clickNotification();
    await expect.poll(() => firefox.tabs()).toContain(server.url + lot.path);
    await firefox.switchToTab(1);
    await expect.poll(() => firefox.inPage("document.activeElement.inputMode")).toBe("decimal");
  });

  await test.step("a hidden tab adds no notification of its own, and a click goes to it", async () => {
    await firefox.click(`//header//a[@href="/"]`);
    await firefox.switchToTab(0);
    await expect.poll(() => firefox.tabsInView()).toEqual([true, false]);
    await market.bid(me, lot, 1400);
    await market.bid(rival, lot, 1500);
    await expect.poll(() => firefox.notifications()).toEqual([expect.stringMatching(/1\s500/)]);
    await firefox.clickNotification();
    await expect.poll(() => firefox.tabs()).toEqual(["about:blank", server.url + lot.path]);
    await firefox.switchToTab(1);
    await expect.poll(() => firefox.inPage("document.activeElement.inputMode")).toBe("decimal");
  });

  await test.step("logging out ends the browser's subscription", async () => {
    await firefox.click(`//header//button[contains(., "Fictif")]`);
    await firefox.click(`//button[.="Se déconnecter"]`);
    await expect.poll(() => pushService.channels.size).toBe(0);
  });
});

const setHidden = (page: Page, value: boolean) =>
  page.evaluate(
    (value) => Object.defineProperty(document, "hidden", { value, configurable: true }).hidden,
    value,
  );

test("only a tab in view tells the server that it has shown an outbid", async ({ market, browserOf }) => {
  const [me, rival] = [market.newBidder(), market.newBidder()];
  const [unseen, seen] = [await market.newLot(), await market.newLot()];
  for (const lot of [unseen, seen]) await market.bid(me, lot, 1000);
  const tab = await browserOf(me);
  await tab.watch(seen);
  // Only a routed request shows its body.
  await tab.page.route("**/api/notices/seen", (route) => route.continue());
  const report = tab.page.waitForResponse("**/api/notices/seen");

  await setHidden(tab.page, true);
  await market.bid(rival, unseen, 1100);
  await expect(tab.toasts).toContainText(unseen.name);
  await setHidden(tab.page, false);
  const sent = tab.page.waitForRequest("**/api/notices/seen");
  await market.bid(rival, seen, 1100);

  expect((await report).request()).toBe(await sent);
  expect((await sent).postDataJSON()).toEqual({ ids: [expect.any(String)] });
  expect((await report).ok()).toBe(true);
});

test("on an iPhone, a notification's address opens the bid sheet, and the switch explains the Home Screen", async ({
  market,
  browserOf,
}) => {
  const [me, rival, lot] = [market.newBidder(), market.newBidder(), await market.newLot()];
  await market.bid(me, lot, 1000);
  await market.bid(rival, lot, 1100);
  const { page, main, dialog, confirm, amount } = await browserOf(me, { ...PHONE, userAgent: IPHONE });
  await page.addInitScript(() => Reflect.deleteProperty(window, "PushManager"));

  await page.goto(`${lot.path}#encherir`);
  await expect(confirm).toContainText(/1\s200/);
  await expect(page).toHaveURL(lot.path);
  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(amount).toBeInViewport();

  await page.goto("/mon-compte/mes-encheres");
  await main.getByRole("switch", { name: SWITCH }).click();
  await expect(dialog).toContainText("Sur l’écran d’accueil");
  await page.goBack();
  await expect(main.getByRole("switch", { name: SWITCH })).not.toBeChecked();
});

test("the site can be installed, with every icon that it names", async ({ browserOf }) => {
  const { page } = await browserOf(null);
  await page.goto("/");
  const linked = async (rel: string) => (await page.locator(`link[rel=${rel}]`).getAttribute("href")) ?? "";
  const { display, icons } = await (await page.request.get(await linked("manifest"))).json();
  expect(display).toBe("standalone");
  for (const { src } of [...icons, { src: await linked("apple-touch-icon") }])
    expect((await page.request.get(src)).headers()["content-type"], src).toBe("image/png");
});
