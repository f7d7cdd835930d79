import { describe, expect, test } from "vitest";
import { pass, stopTheClock } from "#test/fakes/fake-time";
import { LinkedTab } from "#test/fakes/linked-tab";
import { saleState } from "#test/fakes/sale-state";
import type { PrivateMessage, SaleState } from "@/lib/api/models";
import type { OutbidMessage, OwnBidMessage } from "./protocol";

stopTheClock();

const OUTBID: OutbidMessage = {
  type: "outbid",
  id: "5",
  productId: 17,
  productName: "Tractopelle",
  productImageUrl: null,
  newPrice: 1100,
  saleEndDate: "2027-01-05T12:00:00.000Z",
  productPageUrl: "/vente-occasion/17",
};

const ownBid = (number: number): OwnBidMessage => ({
  type: "ownBid",
  id: `own-${number}`,
  productId: 17,
  bidderAlias: 1,
  maximum: 1000 * number,
  number,
});

const ledBy = (leaderAlias: number, currentPrice: number) =>
  saleState({ version: currentPrice, leaderAlias, currentPrice });

describe.each(["socket", "polling"])("by %s", (way) => {
  /** Gives a tab these messages and states, one by one, and tells which events that raises. */
  async function eventsOf(...news: (PrivateMessage | SaleState)[]) {
    const tab = new LinkedTab({ loggedIn: true });
    const events: string[] = [];
    tab.link.events.subscribe(({ type }) => events.push(type));
    if (way === "socket") await tab.greet();
    else tab.socket?.closed(1006);

    for (const item of news) {
      if (!("type" in item)) {
        // The server tells only of the sales that the tab follows.
        if (tab.link.subscriptions.followed().includes(17)) tab.push({ type: "sale", state: item });
        if (way === "polling") tab.api.sales.mockResolvedValue([item]);
      } else if (way === "socket") tab.push(item);
      else {
        const [notices, ownBids] = item.type === "ownBid" ? [[], [item]] : [[item], []];
        tab.api.notices.mockResolvedValue({ notices, ownBids, nextSince: new Date().toISOString() });
      }
      await pass(3000);
    }
    return events;
  }

  test("an own bid is handed on once, and never after a later one", async () => {
    const events = await eventsOf(ownBid(2), ownBid(2), ownBid(1), ownBid(3));
    expect(events.filter((type) => type === "ownBid")).toHaveLength(2);
  });

  const notice = (kind: "standing_changed" | "lost" | "extended"): PrivateMessage => ({
    type: "notice",
    id: kind,
    kind,
    productId: 17,
  });

  test.each<[string, boolean, (PrivateMessage | SaleState)[]]>([
    ["his bid that leads", true, [OUTBID, ownBid(2), ledBy(1, 1200)]],
    ["his bid that leads, told before it", true, [ownBid(2), OUTBID, ledBy(1, 1200)]],
    ["a cancellation", true, [OUTBID, notice("standing_changed")]],
    ["the close", true, [OUTBID, notice("lost")]],
    ["his bid that is beaten at once", false, [OUTBID, ownBid(2), ledBy(2, 2100)]],
    ["a state from when he still led", false, [ownBid(1), OUTBID, ledBy(1, 1000)]],
    ["an extension", false, [OUTBID, notice("extended")]],
  ])("an outbid is settled by %s: %s", async (_cause, settled, news) => {
    expect((await eventsOf(...news)).includes("outbidSettled")).toBe(settled);
  });
});

test("1,500 notices that each poll repeats are handed on once", async () => {
  const tab = new LinkedTab({ loggedIn: true });
  const notices = Array.from({ length: 1500 }, (_, id): PrivateMessage => ({ ...OUTBID, id: `${id}` }));
  tab.api.notices.mockResolvedValue({ notices, ownBids: [], nextSince: new Date().toISOString() });
  tab.socket?.closed(1006);
  await pass(10_000);
  expect(tab.notices).toHaveLength(1500);
});

test("outbid lots never take a subscription from the page", async () => {
  const tab = new LinkedTab({ loggedIn: true });
  await tab.greet();
  tab.link.subscriptions.follow(1000);
  for (let productId = 1; productId <= 500; productId++) {
    tab.push({ ...ownBid(1), productId });
    tab.push({ ...OUTBID, id: `${productId}`, productId });
  }
  expect(tab.link.subscriptions.followed()).toHaveLength(200);
  expect(tab.link.subscriptions.followed()).toContain(1000);
});
