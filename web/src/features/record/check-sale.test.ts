import { afterEach, expect, test, vi } from "vitest";
import { bid, close, line, recordOf, second, signer, terms } from "#test/fakes/sale-files";
import { checkSale } from "./check-sale";

const history = [terms(), bid(1, 1000), close(1, 1000)];
const page = {
  productId: 412,
  outcome: "won",
  currentPrice: 1000,
  leaderAlias: 1,
  endDate: second(3600),
} as const;
const check = (record: string, changes: object = {}) =>
  checkSale({ key: signer.keyFile, record, receipts: "" }, { ...page, ...changes });

afterEach(() => vi.unstubAllGlobals());

test("a sound record must be that of the page", async () => {
  expect(await check(recordOf(history))).toMatchObject({ type: "verified" });
  expect(await check(recordOf(history, 7))).toMatchObject({ fault: { code: "other_sale" } });
});

test.each([{ currentPrice: 1100 }, { leaderAlias: 2 }, { endDate: second(3601) }, { outcome: "withdrawn" }])(
  "a page that shows %o disagrees with it",
  async (changes) => {
    expect(await check(recordOf(history), changes)).toMatchObject({ fault: { code: "other_result" } });
  },
);

test("a price under the reserve is shown as won only once the seller has accepted it", async () => {
  const unmet = [
    terms({ reserve: { amount: 1800 } }),
    bid(1, 1000),
    close(1, 1000, { outcome: "reserve_not_met" }),
  ];
  const accepted = recordOf([...unmet, line("acceptance")]);
  expect(await check(recordOf(unmet))).toMatchObject({ fault: { code: "other_result" } });
  expect(await check(accepted)).toMatchObject({ type: "verified" });
  expect(await check(accepted, { outcome: "reserve_not_met" })).toMatchObject({ type: "verified" });
});

test("a browser that cannot check accuses nobody", async () => {
  vi.spyOn(crypto.subtle, "importKey").mockRejectedValue(new DOMException("", "NotSupportedError"));
  expect(await check(recordOf(history))).toEqual({ type: "unsupported" });
  vi.stubGlobal("crypto", {});
  vi.stubGlobal("isSecureContext", false);
  expect(await check(recordOf(history))).toEqual({ type: "insecure" });
});
