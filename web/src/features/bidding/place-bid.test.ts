import { expect, test, vi } from "vitest";
import { stopTheClock } from "#test/fakes/fake-time";
import { saleState } from "#test/fakes/sale-state";
import { ApiError } from "@/lib/api/envelope";
import type { BidReply } from "@/lib/api/models";
import { sleep, systemClock } from "@/lib/clock";
import { type BidPorts, placeBid } from "./place-bid";

stopTheClock();

const NOT_AFTER = "2027-01-04T12:00:05.000Z";
const BID = {
  kind: "fixed",
  amount: 1000,
  requestId: "one-click",
  expectedMaximum: 0,
  notAfter: NOT_AFTER,
} as const;
const reply: BidReply = { outcome: "leading", bidderAlias: 1, maximum: 1000, state: saleState() };
const NO_ANSWER = new TypeError("Failed to fetch");
const refusal = (status: number, errorCode: string) => new ApiError(status, { errorCode });

/** Until a test says otherwise, no bid is answered and none is found. */
const deadNetwork = () => ({
  clock: systemClock,
  send: vi.fn<BidPorts["send"]>().mockRejectedValue(NO_ANSWER),
  lookUp: vi.fn<BidPorts["lookUp"]>().mockResolvedValue(null),
  serverTime: vi.fn(async () => new Date().toISOString()),
  stillLoggedIn: vi.fn(() => true),
  onDoubt: vi.fn(),
});

async function outcome(ports: BidPorts) {
  const result = placeBid(BID, ports);
  await vi.runAllTimersAsync();
  return result;
}

test.each([
  [409, "bid_too_low"],
  [429, "rate_limited"],
  [503, "unavailable"],
])("%i %s is final on a first attempt", async (status, code) => {
  const ports = deadNetwork();
  ports.send.mockRejectedValue(refusal(status, code));
  expect(await outcome(ports)).toEqual({ type: "refused", code });
  expect(ports.send).toHaveBeenCalledOnce();
});

test.each([NO_ANSWER, refusal(503, "outcome_unknown"), new ApiError(502, "<html>")])(
  "after %s the very same request is repeated",
  async (failure) => {
    const ports = deadNetwork();
    ports.send.mockRejectedValueOnce(failure).mockResolvedValueOnce(reply);
    expect(await outcome(ports)).toEqual({ type: "accepted", reply });
    expect(ports.send.mock.calls).toEqual([[BID], [BID]]);
  },
);

test("after 3 s a bid is only looked up, for as long as it takes", async () => {
  const ports = deadNetwork();
  const startedAtMs = Date.now();
  let lastSentAtMs = 0;
  ports.send.mockImplementation(() => {
    lastSentAtMs = Date.now();
    return Promise.reject(NO_ANSWER);
  });
  ports.lookUp.mockImplementation(() =>
    Date.now() - startedAtMs < 60_000 ? Promise.reject(NO_ANSWER) : Promise.resolve(reply),
  );

  expect(await outcome(ports)).toEqual({ type: "accepted", reply });
  expect(lastSentAtMs - startedAtMs).toBeLessThan(3000);
  expect(ports.onDoubt).toHaveBeenCalledOnce();
});

test("a repeat that is rate-limited does not pass for a refusal of the bid", async () => {
  const ports = deadNetwork();
  ports.send.mockRejectedValueOnce(NO_ANSWER).mockRejectedValue(refusal(429, "rate_limited"));
  ports.lookUp.mockResolvedValueOnce(null).mockResolvedValueOnce(reply);
  expect(await outcome(ports)).toEqual({ type: "accepted", reply });
});

test.each([0, 600_000, -600_000])(
  "a bid is lost only by a look-up sent 2 s after its notAfter, with the device's clock %i ms ahead",
  async (aheadMs) => {
    vi.setSystemTime(Date.now() + aheadMs);
    const ports = deadNetwork();
    let lastLookUpMs = 0;
    ports.serverTime.mockImplementation(async () => new Date(Date.now() - aheadMs).toISOString());
    ports.lookUp.mockImplementation(async () => {
      lastLookUpMs = Date.now() - aheadMs;
      return null;
    });
    expect(await outcome(ports)).toEqual({ type: "lost" });
    expect(lastLookUpMs - Date.parse(NOT_AFTER)).toBeGreaterThanOrEqual(2000);
    expect(lastLookUpMs - Date.parse(NOT_AFTER)).toBeLessThanOrEqual(3000);
  },
);

test("a miss that was sent early proves nothing, however late it comes back", async () => {
  const ports = deadNetwork();
  ports.lookUp
    .mockImplementationOnce(() => sleep(systemClock, 15_000).then(() => null))
    .mockResolvedValue(reply);
  expect(await outcome(ports)).toEqual({ type: "accepted", reply });
});

test.each([
  { found: reply, result: { type: "accepted", reply } },
  { found: null, result: { type: "refused", code: "sale_not_started" } },
])("the refusal of a repeat waits for the unanswered copy: $result.type", async ({ found, result }) => {
  const ports = deadNetwork();
  ports.send.mockRejectedValueOnce(NO_ANSWER).mockRejectedValue(refusal(409, "sale_not_started"));
  ports.lookUp.mockImplementation(async () => (Date.now() > Date.parse(NOT_AFTER) ? found : null));
  expect(await outcome(ports)).toEqual(result);
  expect(ports.send).toHaveBeenCalledTimes(2);
});

test("a bid that arrived too late is lost", async () => {
  const ports = deadNetwork();
  ports.send.mockRejectedValue(refusal(409, "bid_expired"));
  expect(await outcome(ports)).toEqual({ type: "lost" });
});

test("a bid on a lot that can no longer be seen is not looked up for ever", async () => {
  const ports = deadNetwork();
  ports.lookUp.mockRejectedValue(refusal(404, "product_not_found"));
  expect(await outcome(ports)).toEqual({ type: "unknown", code: "product_not_found" });
});

test("a bid is not repeated once its author has logged out", async () => {
  const ports = deadNetwork();
  ports.stillLoggedIn.mockReturnValue(false);
  expect(await outcome(ports)).toEqual({ type: "unknown", code: "not_logged_in" });
  expect(ports.send).toHaveBeenCalledOnce();
});
