import { partialMatchKey, type QueryKey } from "@tanstack/react-query";
import { describe, expect, test } from "vitest";
import { pass, stopTheClock } from "#test/fakes/fake-time";
import { LinkedTab } from "#test/fakes/linked-tab";
import { saleState } from "#test/fakes/sale-state";
import type { NoticeKind, PrivateMessage, SaleState } from "@/lib/api/models";
import { queryKeysOf } from "@/lib/api/query-keys";
import { outdatedQueries } from "./event-table";

stopTheClock();

const keys = queryKeysOf(1);

describe.each(["socket", "polling"])("by %s", (way) => {
  /** Gives a tab that follows lot 17 this news, and tells which queries that outdates. */
  async function receiving(news: { notice?: NoticeKind; state?: Partial<SaleState>; edited?: true }) {
    const tab = new LinkedTab({ loggedIn: true });
    tab.link.sales.put(saleState());
    tab.link.subscriptions.follow(17);
    const outdated: QueryKey[] = [];
    tab.link.events.subscribe((event) =>
      outdated.push(...outdatedQueries(event, keys, { pageVersionOf: () => 1 })),
    );
    const notices = news.notice
      ? [{ type: "notice", id: "1", kind: news.notice, productId: 17 } as PrivateMessage]
      : [];
    const states = news.state ? [saleState({ version: 2, ...news.state })] : [];

    if (way === "socket") {
      await tab.greet();
      for (const notice of notices) tab.push(notice);
      for (const state of states) tab.push({ type: "sale", state });
      if (news.edited) tab.push({ type: "saleChanged", productId: 17 });
    } else {
      tab.api.notices.mockResolvedValue({ notices, ownBids: [], nextSince: new Date().toISOString() });
      tab.api.sales.mockResolvedValue([{ ...(states[0] ?? saleState()), pageVersion: news.edited ? 2 : 1 }]);
      await pass(7000);
    }
    return (key: QueryKey) => outdated.some((prefix) => partialMatchKey(key, prefix));
  }

  test.each<[NoticeKind, QueryKey]>([
    ["listing_corrected", keys.product(17)],
    ["question_answered", keys.questions(17)],
    ["visit_cancelled", keys.visits(17)],
    ["authorization_accepted", keys.authorization(17)],
    ["deposit_held", keys.bidder(17)],
    ["deposit_held", keys.bidder(18)],
    ["authorization_accepted", keys.authorization(18)],
    ["counter_offer", keys.afterSale(17)],
    ["offer_accepted", keys.myOffers()],
    ["sale_cancelled", keys.mySales("won", 1)],
    ["payment_received", keys.purchases("lot", 18)],
    ["payment_short", keys.purchases("basket", 3)],
    ["collection_cancelled", keys.purchases("basket", 3)],
  ])("the notice %s outdates %j", async (notice, key) => {
    const isOutdated = await receiving({ notice });
    expect([isOutdated(key), isOutdated(keys.product(18))]).toEqual([true, false]);
  });

  test("an edit outdates the lot's page", async () => {
    expect((await receiving({ edited: true }))(keys.product(17))).toBe(true);
  });

  test("a first bid outdates a console, and a new end date does not", async () => {
    expect((await receiving({ state: { bidsCount: 1 } }))(keys.console("lots"))).toBe(true);
    expect((await receiving({ state: { endDate: "2030-01-01T00:00:00Z" } }))(keys.console("lots"))).toBe(
      false,
    );
  });
});

test.each([
  { held: 2, outdated: [] },
  { held: undefined, outdated: [] },
  { held: 1, outdated: [keys.product(17)] },
])("a poll of page version 2, with $held on screen, outdates $outdated", ({ held, outdated }) => {
  const event = { type: "pageVersionPolled", productId: 17, pageVersion: 2 } as const;
  expect(outdatedQueries(event, keys, { pageVersionOf: () => held })).toEqual(outdated);
});
