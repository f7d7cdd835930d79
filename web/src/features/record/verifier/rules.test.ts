import { describe, expect, test } from "vitest";
import { bid, cancellation, close, filesOf, line, receiptOf, second, terms } from "#test/fakes/sale-files";
import type { FaultCode } from "./fault";
import { verify } from "./verify";

type History = Parameters<typeof filesOf>[0];

const open = terms();
const hidden = terms({ reserve: { commitment: "0".repeat(64) } });
const shown = terms({ reserve: { amount: 1800 } });
const led = [open, bid(1, 1000)];
const contested = [...led, bid(2, 2100, 2000), bid(3, 2600, 2500)];
const hold = line("hold", { cause: "outages" });
const unmet = { outcome: "reserve_not_met" };
const later = { end: second(3700) };
const extension = (fields: object) => line("extension", { ...later, ...fields });

async function outcomeOf(history: History, ...receipts: string[]) {
  const verdict = await verify(filesOf(history, ...receipts));
  return verdict.ok ? "ok" : verdict.fault.code;
}

test.each<[string, History]>([
  ["no bid", [line("restore"), open, close(null, null, { outcome: "no_bids" })]],
  ["an early withdrawal", [...led, hold, close(null, null, { outcome: "withdrawn", time: second(5) })]],
  ["a tie", [...led, bid(2, 2000, 2000), close(1, 2000)]],
  ["a lead of less than a step", [...led, bid(2, 2050, 2000), close(2, 2050)]],
  ["a late bid", [open, { ...bid(1, 1000), time: second(3580) }, close(1, 1000, later)]],
  ["a jump to the reserve", [hidden, bid(1, 1000), bid(1, 1800), close(1, 1800)]],
  ["a price accepted under the reserve", [shown, bid(1, 1000), close(1, 1000, unmet), line("acceptance")]],
  ["a sale reopened", [...led, hold, extension({ cause: "administrator" }), close(1, 1000, later)]],
  ["the leader's bids cancelled", [...contested, cancellation(3, 2, 2100), close(2, 2100)]],
  ["a rival's bids cancelled", [...contested, cancellation(2, 3, 2100), close(3, 2100)]],
  ["a second's bids cancelled too", [...contested, cancellation(3, 1, 1000, [2]), close(1, 1000)]],
  [
    "the only bid cancelled",
    [...led, cancellation(1, null, 1000), close(null, null, { outcome: "no_bids" })],
  ],
])("a record with %s passes", async (_, history) => {
  expect(await outcomeOf(history)).toBe("ok");
});

test.each<[string, FaultCode, History]>([
  ["no close", "order", led],
  ["no terms", "order", [bid(1, 1000), close(1, 1000)]],
  ["terms after a bid", "order", [...led, open, close(1, 1000)]],
  ["a link after a bid", "order", [...led, line("link", { linked: true }), close(1, 1000)]],
  ["a bid after the close", "order", [...led, close(1, 1000), bid(2, 1100)]],
  ["a skipped bidder", "order", [...led, bid(3, 1100), close(3, 1100)]],
  ["a release with no hold", "order", [...led, line("release"), close(1, 1000)]],
  ["a needless acceptance", "order", [...led, close(1, 1000), line("acceptance")]],
  ["a bid at the end", "bid_time", [open, { ...bid(1, 1000), time: second(3600) }]],
  ["a bid before the start", "bid_time", [terms({ start: second(2) }), bid(1, 1000)]],
  ["bids out of order", "bid_time", [...led, { ...bid(2, 1100), time: second(0) }]],
  ["a bid during a hold", "bid_time", [open, hold, bid(1, 1000)]],
  ["a bid under the opening price", "bid_amount", [open, bid(1, 999.99)]],
  ["a bid under the step", "bid_amount", [...led, bid(2, 1099.99)]],
  ["a reply of more than a step", "bid_amount", [...led, bid(2, 1100, 1200.01)]],
  ["a reply that does not raise the price", "bid_amount", [...led, bid(2, 1100, 1000)]],
  ["a stranger cancelled", "cancellation", [...led, cancellation(2, 1, 1000)]],
  ["another leader after a cancellation", "cancellation", [...contested, cancellation(3, 1, 2000)]],
  ["a price above the new leader's maximum", "cancellation", [...contested, cancellation(3, 2, 2500.01)]],
  ["a price too low after a cancellation", "cancellation", [...contested, cancellation(3, 2, 2000)]],
  ["the wrong bidder cancelled too", "cancellation", [...contested, cancellation(3, 2, 1000, [1])]],
  ["the leader cancelled too", "cancellation", [...contested, cancellation(1, 2, 1000, [3])]],
  ["an end brought forward", "extension", [...led, extension({ cause: "administrator", end: second(60) })]],
  ["an extension with no link", "extension", [...led, extension({ cause: "link", sale: 7 })]],
  [
    "an outage after the end",
    "extension",
    [...led, extension({ cause: "outage", from: second(3601), to: second(3602) })],
  ],
  ["another winner", "result", [...contested, close(2, 2600)]],
  ["another price", "result", [...contested, close(3, 2700)]],
  ["another end", "result", [...led, close(1, 1000, later)]],
  ["an early close", "result", [...led, close(1, 1000, { time: second(3599) })]],
  ["a close during a hold", "result", [...led, hold, close(1, 1000)]],
  ["a bid ignored", "result", [...led, close(null, null, { outcome: "no_bids" })]],
  ["a win by nobody", "result", [open, close(null, 1000)]],
  ["a reserve that does not exist", "reserve", [...led, close(1, 1000, unmet)]],
  ["a win under the reserve", "reserve", [shown, bid(1, 1000), close(1, 1000)]],
  [
    "a price too high after a cancellation",
    "reserve",
    [...contested, cancellation(3, 2, 2200), close(2, 2200)],
  ],
  ["two hidden reserves", "reserve", [hidden, bid(1, 1000), bid(1, 1500), bid(1, 1800), close(1, 1800)]],
  [
    "a hidden reserve reached and missed",
    "reserve",
    [hidden, bid(1, 1000), bid(1, 1500), close(1, 1500, unmet)],
  ],
])("a record with %s fails", async (_, code, history) => {
  expect(await outcomeOf(history)).toBe(code);
});

describe("with a receipt for a maximum of 2,000", () => {
  const receipt = receiptOf(led, { amount: 2000 });

  test("its owner cannot be beaten for less, which the record alone would not show", async () => {
    const history = [...led, bid(2, 1600, 1500), close(2, 1600)];
    expect(await outcomeOf(history)).toBe("ok");
    expect(await outcomeOf(history, receipt)).toBe("beaten_for_less");
    expect(await outcomeOf([...led, bid(2, 1500, 1550), close(1, 1550)], receipt)).toBe("beaten_for_less");
  });

  test("unless he lowered it, in whatever order his receipts come", async () => {
    const lowered = receiptOf(led, { amount: 1500, number: 2, outcome: "maximum_changed" });
    expect(await outcomeOf([...led, bid(2, 1600, 1500), close(2, 1600)], lowered + receipt)).toBe("ok");
  });

  test("he is told of more offered for him, and of a cancellation", async () => {
    const history = [...led, bid(2, 2600, 2500), cancellation(1, 2, 1000), close(2, 1000)];
    expect(await verify(filesOf(history, receipt))).toMatchObject({
      remarks: [{ kind: "offered_more", offered: 250_000, maximum: 200_000 }, { kind: "cancelled" }],
    });
  });

  test("he is told of a bid in his name that has no receipt", async () => {
    const history = [...led, bid(2, 2100, 2000), bid(1, 3000), close(1, 3000)];
    expect(await verify(filesOf(history, receipt))).toMatchObject({
      remarks: [{ kind: "unreceipted", amounts: [300_000] }],
    });
  });

  test("he leads at what the rules ask", async () => {
    const under = [...led, bid(2, 1550, 1500)];
    const receipt = receiptOf(under, { bidder: 2, amount: 2000 });
    expect(await outcomeOf([...under, close(2, 1550)], receipt)).toBe("wrong_price");
    const over = [open, bid(1, 1500)];
    expect(await outcomeOf([...over, close(1, 1500)], receiptOf(over, { amount: 2000 }))).toBe("reserve");
  });

  test.each([{ kind: "fixed" }, { outcome: "outbid" }, { bidder: 2 }, { time: second(2) }])(
    "a line that does not agree with %o fails",
    async (changes) => {
      const other = receiptOf(led, { amount: 2000, ...changes });
      expect(await outcomeOf([...led, close(1, 1000)], other)).toBe("bid_altered");
    },
  );
});

test("a sale of 10,000 bids is worked out", async () => {
  const bids = Array.from({ length: 10_000 }, (_, index) => bid((index % 50) + 1, 1000 + index * 100));
  expect(await outcomeOf([open, ...bids, close(50, 1_000_900)])).toBe("ok");
}, 30_000);
