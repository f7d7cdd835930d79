import { describe, expect, test, vi } from "vitest";
import { TOKEN_LIFE_MS } from "#test/fakes/browser-profile";
import { pass, sleepFor, stopTheClock } from "#test/fakes/fake-time";
import { LinkedTab } from "#test/fakes/linked-tab";
import { saleState } from "#test/fakes/sale-state";
import type { SaleState } from "@/lib/api/models";
import type { Token } from "@/lib/session/tokens";
import type { OutbidMessage } from "./protocol";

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

async function watching(sale: SaleState, options?: { loggedIn: boolean }): Promise<LinkedTab> {
  const tab = new LinkedTab(options);
  tab.link.subscriptions.follow(sale.productId);
  await tab.greet();
  tab.push({ type: "sale", state: sale });
  return tab;
}

function deferred<Value>() {
  let resolve: (value: Value) => void = () => undefined;
  const promise = new Promise<Value>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

describe("polling", () => {
  test("never runs while the socket answers", async () => {
    const tab = await watching(saleState(), { loggedIn: true });
    await pass(3_600_000);
    expect([tab.status, tab.socket?.id, tab.pollsSent]).toEqual(["live", 1, 0]);
  });

  test.each([
    { endsInMs: 86_400_000, foundAfterMs: 23_000 },
    { endsInMs: 90_000, foundAfterMs: 8000 },
  ])("starts $foundAfterMs ms into a silence, $endsInMs ms from the end", async (limits) => {
    const tab = await watching(saleState({ endDate: new Date(Date.now() + limits.endsInMs).toISOString() }));
    tab.answering = false;

    await pass(limits.foundAfterMs - 1);
    expect([tab.status, tab.pollsSent]).toEqual(["live", 0]);
    await pass(1);
    expect(tab.status).toBe("polling");
    expect(tab.api.sales).toHaveBeenCalledExactlyOnceWith([17]);
  });

  test("repeats every 3 s, and stops when a socket is back", async () => {
    const tab = await watching(saleState());
    tab.socket?.closed(1006);
    await pass(9000);
    expect(tab.api.sales).toHaveBeenCalledTimes(4);

    await tab.greet();
    await pass(60_000);
    expect(tab.status).toBe("live");
    expect(tab.api.sales).toHaveBeenCalledTimes(4);
  });

  test("says offline while no poll is answered", async () => {
    const tab = await watching(saleState());
    tab.api.sales.mockRejectedValueOnce(new TypeError("Failed to fetch"));
    tab.socket?.closed(1006);
    await pass(0);
    expect(tab.status).toBe("offline");
    await pass(3000);
    expect(tab.status).toBe("polling");
  });

  test("cannot overwrite a newer push with a late answer", async () => {
    const tab = await watching(saleState());
    const poll = deferred<SaleState[]>();
    tab.api.sales.mockReturnValue(poll.promise);
    tab.socket?.closed(1006);
    await tab.nextAttempt();
    await tab.greet();

    tab.push({ type: "sale", state: saleState({ version: 3, currentPrice: 1200 }) });
    poll.resolve([saleState({ version: 2, currentPrice: 1100 })]);
    await pass(0);
    expect(tab.link.sales.get(17)?.currentPrice).toBe(1200);
  });
});

describe("reconnecting", () => {
  test("gives each new socket a full window, and leaves one timer", async () => {
    const tab = await watching(saleState());
    for (let failure = 0; failure < 3; failure++) {
      tab.answering = false;
      await pass(22_999);
      expect(tab.status).toBe("live");
      await pass(1);
      expect(tab.socket).toBeNull();
      await tab.nextAttempt();
      await tab.greet();
    }
    expect([tab.status, vi.getTimerCount()]).toEqual(["live", 1]);
  });

  test("goes on for ever, 10 s apart at most", async () => {
    const tab = new LinkedTab();
    const waitsMs = [];
    for (let failure = 0; failure < 100; failure++) {
      const closedAtMs = Date.now();
      tab.socket?.closed(1006);
      await tab.nextAttempt();
      waitsMs.push(Date.now() - closedAtMs);
    }
    expect(waitsMs).toEqual([1000, 2000, 4000, 8000, ...Array(96).fill(10_000)]);
  });

  test("ignores a socket that it has given up", async () => {
    const tab = await watching(saleState());
    const former = tab.socket;
    tab.answering = false;
    await tab.nextAttempt();
    await tab.greet();

    former?.closed(1006);
    expect(tab.status).toBe("live");
  });

  test("subscribes again, and asks for the notices from before the link died", async () => {
    const tab = await watching(saleState(), { loggedIn: true });
    await pass(100_000);
    const diedAtMs = Date.now();
    tab.answering = false;
    tab.api.notices.mockRejectedValue(new TypeError("Failed to fetch"));
    await pass(600_000);
    await tab.nextAttempt();
    await tab.greet();

    expect(tab.frames("subscribe")).toEqual([{ type: "subscribe", productIds: [17], differences: true }]);
    const [auth] = tab.frames("auth");
    expect(auth?.type === "auth" && Date.parse(auth.since ?? "")).toBeLessThan(diedAtMs);
  });

  test("hands on once a notice that came by both roads", async () => {
    const tab = await watching(saleState(), { loggedIn: true });
    tab.api.notices.mockResolvedValue({
      notices: [OUTBID],
      ownBids: [],
      nextSince: new Date().toISOString(),
    });
    tab.socket?.closed(1006);
    await tab.nextAttempt();
    expect(tab.notices).toEqual([OUTBID]);

    await tab.greet();
    tab.push(OUTBID);
    expect(tab.notices).toEqual([OUTBID]);
  });
});

describe("the socket's login", () => {
  test("is renewed on waking past the token's expiry, with what was missed", async () => {
    const tab = await watching(saleState(), { loggedIn: true });
    const asleepAtMs = Date.now();
    sleepFor(2 * TOKEN_LIFE_MS);
    tab.push({ type: "error", code: "token_expired" });
    tab.link.resynchronise();
    await pass(0);

    const auth = tab.frames("auth").at(-1);
    expect(auth).toMatchObject({ token: "access-2" });
    expect(auth?.type === "auth" && Date.parse(auth.since ?? "")).toBeLessThan(asleepAtMs);
  });

  test("does not disturb subscriptions made while its token is being fetched", async () => {
    const tab = new LinkedTab({ loggedIn: true });
    const renewal = deferred<Token>();
    tab.profile.renew.mockReturnValue(renewal.promise);
    sleepFor(2 * TOKEN_LIFE_MS);
    await tab.greet();

    const leave = tab.link.subscriptions.follow(1);
    await pass(100);
    leave();
    tab.link.subscriptions.follow(2);
    await pass(100);
    tab.link.subscriptions.follow(1);
    expect(tab.frames("auth")).toEqual([]);
    renewal.resolve(tab.profile.issue());
    await pass(100);

    expect(tab.frames("auth")).toMatchObject([{ token: "access-2" }]);
    expect(tab.frames("unsubscribe")).toMatchObject([{ productIds: [1] }]);
    expect(tab.frames("subscribe")).toMatchObject([1, 2, 1].map((id) => ({ productIds: [id] })));
  });

  test("brings back a private sale that was refused before it", async () => {
    const tab = await watching(saleState());
    tab.push({ type: "error", code: "product_not_found", productId: 17 });
    tab.profile.logIn(tab.session);
    await pass(0);
    expect(tab.frames("subscribe")).toMatchObject([{ productIds: [17] }, { productIds: [17] }]);
  });

  test("takes with it the sale states that it was shown", async () => {
    const tab = await watching(saleState({ reservePrice: 5000 }), { loggedIn: true });
    expect(tab.link.sales.get(17)?.reservePrice).toBe(5000);
    tab.session.logOut();
    await tab.greet();
    tab.push({ type: "sale", state: saleState() });
    expect(tab.link.sales.get(17)?.reservePrice).toBeNull();
  });

  test("ends with the session, on a new socket", async () => {
    const tab = await watching(saleState(), { loggedIn: true });
    tab.session.logOut();
    await tab.greet();
    expect([tab.socket?.id, tab.frames("auth")]).toEqual([2, []]);
  });
});

describe("the server's clock", () => {
  test.each([10_000, -600_000])("is followed when it is %i ms ahead of the device's", async (aheadMs) => {
    const tab = new LinkedTab();
    tab.serverAheadMs = aheadMs;
    await tab.greet();
    expect(tab.link.serverClock.now()).toBe(Date.now() + aheadMs);
  });

  test("is learnt without a socket", async () => {
    const tab = new LinkedTab();
    tab.serverAheadMs = 10_000;
    tab.socket?.closed(1006);
    await pass(0);
    expect(tab.link.serverClock.now()).toBe(Date.now() + 10_000);
  });

  test.each([600_000, -600_000])("is found again after the device's is moved by %i ms", async (jumpMs) => {
    const tab = await watching(saleState());
    vi.setSystemTime(Date.now() + jumpMs);
    tab.serverAheadMs = -jumpMs;
    await pass(1000);
    expect(tab.link.serverClock.now()).toBe(Date.now() - jumpMs);
  });
});

describe("differences", () => {
  test("change only the fields that they name, under their short names or their own", async () => {
    const first = saleState({ version: 2 });
    const tab = await watching(first);
    const end = "2027-02-01T12:00:00.000Z";
    tab.push({ type: "diff", id: 17, v: 5, price: 1500, min: 1550, step: 50, bids: 4, leader: 2, end });
    tab.push({ type: "diff", id: 17, v: 6, reserveMet: true, isHeld: true, leader: null });
    expect(tab.link.sales.get(17)).toEqual({
      ...first,
      ...{ version: 6, currentPrice: 1500, minBidPrice: 1550, bidStep: 50, bidsCount: 4, endDate: end },
      ...{ leaderAlias: null, reserveMet: true, isHeld: true },
    });
  });

  test("apply to what the socket last sent, whatever a bid's reply has shown since", async () => {
    const pushed = saleState({ version: 2, leaderAlias: 1 });
    const tab = await watching(pushed);
    tab.link.sales.put({ ...pushed, version: 3, leaderAlias: 2, currentWinningClientId: 7 });
    tab.push({ type: "diff", id: 17, v: 4, price: 1900 });
    expect(tab.link.sales.get(17)).toEqual({ ...pushed, version: 4, currentPrice: 1900 });
  });

  test("are kept when they are older than a reply, as the next one builds on them", async () => {
    const pushed = saleState({ version: 2 });
    const tab = await watching(pushed);
    tab.link.sales.put({ ...pushed, version: 4, bidStep: 250 });
    tab.push({ type: "diff", id: 17, v: 3, step: 250 });
    tab.push({ type: "diff", id: 17, v: 5, price: 1900 });
    expect(tab.link.sales.get(17)).toMatchObject({ version: 5, bidStep: 250, currentPrice: 1900 });
  });

  test("are not applied to what a former socket sent", async () => {
    const tab = await watching(saleState({ version: 2 }));
    tab.socket?.closed(1006);
    await tab.nextAttempt();
    await tab.greet();
    tab.push({ type: "diff", id: 17, v: 9, price: 1900 });
    expect(tab.link.sales.get(17)?.version).toBe(2);
  });
});

test("a hidden tab says so, on each new socket too, and says when it is shown", async () => {
  const tab = await watching(saleState());
  expect(tab.frames("visibility")).toEqual([]);
  tab.link.hidden.set(true);
  expect(tab.frames("visibility")).toMatchObject([{ hidden: true }]);

  tab.socket?.closed(1006);
  await tab.nextAttempt();
  await tab.greet();
  tab.link.hidden.set(false);
  expect(tab.frames("visibility")).toMatchObject([{ hidden: true }, { hidden: false }]);
});
