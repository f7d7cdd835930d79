import { expect, test, vi } from "vitest";
import { stopTheClock } from "#test/fakes/fake-time";
import { saleState } from "#test/fakes/sale-state";
import { ApiError } from "@/lib/api/envelope";
import type { BidReply } from "@/lib/api/models";
import { systemClock } from "@/lib/clock";
import { type BidPorts, placeBid } from "./place-bid";

stopTheClock();

const BID = { kind: "fixed", amount: 1000, requestId: "one-click" } as const;
const reply: BidReply = { outcome: "leading", bidderAlias: 1, maximum: 1000, state: saleState() };
const NO_ANSWER = new TypeError("Failed to fetch");
const refusal = (status: number, errorCode: string) => new ApiError(status, { errorCode });

/** Until a test says otherwise, no bid is answered and none is found. */
const deadNetwork = () => ({
  clock: systemClock,
  send: vi.fn<BidPorts["send"]>().mockRejectedValue(NO_ANSWER),
  lookUp: vi.fn<BidPorts["lookUp"]>().mockResolvedValue(null),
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

test("a bid that the server never saw is reported lost", async () => {
  expect(await outcome(deadNetwork())).toEqual({ type: "lost" });
});

test("a bid is not repeated once its author has logged out", async () => {
  const ports = deadNetwork();
  ports.stillLoggedIn.mockReturnValue(false);
  expect(await outcome(ports)).toEqual({ type: "unknown" });
  expect(ports.send).toHaveBeenCalledOnce();
});
