import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { inSeconds, type Lot } from "./support/market.ts";
import { PHONE } from "./support/phone.ts";
import { staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

// A store of their own, since a thousand lots would fill the lists that other tests read.
test.use({ serverSettings: { ENCAN_SITE__NAME: "Encan bien garni" } });

const OUTBID = "Vous n'êtes plus meilleur enchérisseur";

test("on a phone, 1,500 notices are grouped behind the outbid toasts, at the cost of a few requests", async ({
  market,
  browserOf,
  relay,
}) => {
  const [me, rival] = [market.newBidder(), market.newBidder()];
  const ends = [3600, 3000, 2400, 600].map((seconds) => ({ endDate: inSeconds(seconds) }));
  const lots = await market.lotsLedBy(me, ends);
  const [watched, , , soonest] = lots as [Lot, Lot, Lot, Lot];
  relay.setSockets("blocked");
  const tab = await browserOf(me, {
    ...PHONE,
    baseURL: relay.url,
    expectedErrors: /^WebSocket|status of 404/,
  });
  await tab.page.goto(watched.path);
  await expect(tab.bar).toContainText("En tête");
  // Out of focus, a toast never leaves by itself.
  await tab.page.evaluate(() => dispatchEvent(new Event("blur")));

  let lotsFetched = 0;
  tab.page.on("request", (request) => request.url().includes("/api/v2/product/") && lotsFetched++);
  const notices = ["won", "payment_due", "lost"].flatMap((kind, rank) =>
    Array.from({ length: 500 }, (_, index) => {
      const productId = 1_000_000 + (rank === 2 ? 500 : 0) + index;
      return { type: "notice", id: `${kind}-${productId}`, kind, productId };
    }),
  );
  // Each poll brings them again, as one does for the notices of its last seconds.
  await tab.page.route("**/api/notices*", async (route) => {
    const json = await (await route.fetch()).json();
    json.value.notices.unshift(...notices);
    await route.fulfill({ json });
  });
  await expect(tab.toasts).toContainText(["500 ventes", "500 ventes"]);

  for (const lot of lots) await market.bid(rival, lot, 1100);
  await expect(tab.toasts.first()).toContainText(`${OUTBID}${soonest.name}`);
  const stack = tab.page.getByRole("region", { name: "Notifications" });
  await expect(stack).toContainText("Autres enchères dépassées : 2");
  await expect(stack).toContainText("Autres notifications : 1 500");
  const box = await stack.boundingBox();
  expect(box && box.y + box.height).toBeLessThan(PHONE.viewport.height / 2);
  expect(lotsFetched).toBeLessThan(10);
  await expectAccessible(tab.page);
});

test("with bids on over 1,000 lots, My bids keeps those that end first in view, and live", async ({
  market,
  server,
  browserOf,
}) => {
  test.slow();
  const me = market.newBidder();
  const ends = Array.from({ length: 1010 }, (_, index) => ({ endDate: inSeconds(7200 + 60 * index) }));
  const lots = await market.lotsLedBy(me, ends);
  const [first] = lots as [Lot];
  const tab = await browserOf(me);
  const names = tab.main.getByRole("region", { name: "En cours" }).getByRole("heading", { level: 3 });
  const namesOf = (shown: Lot[]) => shown.map(({ name }) => name);
  await tab.page.goto("/mon-compte/mes-encheres");
  await expect(names).toHaveText(namesOf(lots.slice(0, 50)));
  await expect(tab.page.getByTestId("desk-summary")).toHaveText("En tête : 1 010");

  await market.bid(market.newBidder(), first, 1100);
  await expect(tab.item(first)).toContainText("Dépassée");

  // The rows that end in view keep their place, and must not push the running ones off the page.
  const { admin } = staffOf(server);
  const withdraw = ({ productId }: Lot) =>
    admin("POST", `/api/admin/sales/${productId}/withdraw`, { reason: "Stock fictif cédé." });
  await Promise.all(lots.slice(0, 60).map(withdraw));
  const next = lots[60] as Lot;
  await expect(tab.item(next)).toContainText("En tête");
  await market.bid(market.newBidder(), next, 1300);
  await expect(tab.item(next).getByTestId("price")).toHaveText("1 300 €");
});
