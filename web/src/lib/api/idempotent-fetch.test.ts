import { expect, test } from "vitest";
import type { Clock } from "../clock";
import { idempotentFetch } from "./idempotent-fetch";

const NO_WAIT: Clock = {
  now: () => 0,
  after(_delayMs, action) {
    action();
    return () => undefined;
  },
};

/** What becomes of a request: a status, a reply that never comes, or one that breaks off in its body. */
type Fate = number | "lost" | "cut";

function tabWith(...fates: Fate[]) {
  const keys: (string | null)[] = [];
  const tab = { login: 1 as number | null, onSend: () => {} };
  const fetch = idempotentFetch({
    clock: NO_WAIT,
    loginId: () => tab.login,
    async send(request) {
      keys.push(request.headers.get("Idempotency-Key"));
      tab.onSend();
      const fate = fates.shift() ?? 200;
      if (fate === "lost") throw new TypeError("Failed to fetch");
      if (fate === "cut")
        return new Response(new ReadableStream({ pull: (body) => body.error(new TypeError()) }));
      return new Response(await request.text(), { status: fate });
    },
  });
  const call = (method: string, path: string, body?: string) =>
    fetch(new Request(`http://site.test${path}`, { method, body })).then(
      async (response) => `${response.status} ${await response.text()}`,
      () => "failed",
    );
  /** Each key as the rank of its first use. */
  const ranks = () => keys.map((key) => [...new Set(keys)].indexOf(key));
  return Object.assign(tab, { keys, ranks, call, pay: (amount = "100") => call("POST", "/payouts", amount) });
}

const LOST: Fate[] = ["lost", "lost", "lost"];

test.each(["POST", "PUT", "PATCH", "DELETE"])(
  "%s has a key, and a new one once it was answered",
  async (method) => {
    const tab = tabWith();
    await tab.call(method, "/lots/1");
    await tab.call(method, "/lots/1");
    expect(tab.keys).toEqual([expect.any(String), expect.any(String)]);
    expect(tab.ranks()).toEqual([0, 1]);
  },
);

test.each([
  ["GET", "/lots/1"],
  ["POST", "/api/sales/17/bids"],
  ["POST", "/api/v2/login/client"],
  ["POST", "/api/search/_search-infos"],
])("%s %s has no key, and so is not repeated here", async (method, path) => {
  const tab = tabWith("lost");
  expect([await tab.call(method, path), tab.keys]).toEqual(["failed", [null]]);
});

test.each<Fate>(["lost", "cut", 502, 504])(
  "after a reply that is %s, the write is repeated with its key",
  async (fate) => {
    const tab = tabWith(fate);
    expect([await tab.pay(), tab.ranks()]).toEqual(["200 100", [0, 0]]);
  },
);

test("a user who tries again later sends the same key, until the outcome is known", async () => {
  const tab = tabWith(...LOST, 500, 429, 401, 408, 409);
  for (let press = 0; press < 7; press++) await tab.pay();
  expect(tab.ranks()).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 1]);
});

test("a double click sends one request, and both clicks get its answer", async () => {
  const tab = tabWith("lost");
  expect(await Promise.all([tab.pay(), tab.pay()])).toEqual(["200 100", "200 100"]);
  expect(tab.ranks()).toEqual([0, 0]);
});

test("another body, or another login, has another key", async () => {
  const tab = tabWith(...LOST, 500);
  await tab.pay("100");
  await tab.pay("101");
  tab.login = 2;
  await tab.pay("101");
  expect(tab.ranks()).toEqual([0, 0, 0, 1, 2]);
});

test("an unrelated write leaves the key of a lost one", async () => {
  const tab = tabWith(...LOST);
  await tab.pay();
  await tab.call("POST", "/questions");
  await tab.pay();
  expect(tab.ranks()).toEqual([0, 0, 0, 1, 0]);
});

test.each([
  ["POST", "/favorites/add", "DELETE", "/client-favorites"],
  ["DELETE", "/client-favorites", "POST", "/favorites/add"],
  ["POST", "/lots/1/publish", "PATCH", "/lots/1"],
])("%s %s is a new action after %s %s", async (method, path, otherMethod, otherPath) => {
  const tab = tabWith(...LOST);
  await tab.call(method, path);
  await tab.call(otherMethod, otherPath);
  await tab.call(method, path);
  expect(tab.ranks()).toEqual([0, 0, 0, 1, 2]);
});

test("a write is not repeated in the name of the next login", async () => {
  const tab = tabWith("lost");
  tab.onSend = () => {
    tab.login = 2;
  };
  expect([await tab.pay(), tab.keys.length]).toEqual(["failed", 1]);
});
