import { ApiError } from "@/lib/api/envelope";
import type { BidReply } from "@/lib/api/models";
import { type Clock, sleep } from "@/lib/clock";
import type { SentBid } from "./draft";

export type BidResult =
  | { type: "accepted"; reply: BidReply }
  | { type: "refused"; code: string | null }
  /** The bid did not reach the server in time, and no copy of it can be accepted any more. */
  | { type: "lost" }
  /** The server can no longer be asked, for this reason. */
  | { type: "unknown"; code: string | null };

export interface BidPorts {
  clock: Clock;
  send(bid: SentBid): Promise<BidReply>;
  /** Never places a bid. Null when the server knows of none with this id. */
  lookUp(requestId: string): Promise<BidReply | null>;
  serverTime(): Promise<string>;
  stillLoggedIn(): boolean;
  /** The bid may or may not have been placed, and finding out will take a moment. */
  onDoubt(): void;
}

/** How long after the click the server may still accept a bid. */
export const BID_LIFE_MS = 5000;
/** A look-up that is sent this long after a bid's `notAfter` has the last word. */
const FINAL_AFTER_MS = 2000;
/** A later repeat would hardly arrive within the bid's life. */
const REPEAT_FOR_MS = 3000;
const REPEAT_REST_MS = 400;
const LOOK_UP_REST_MS = 1000;

/** These are not about the bid, so a repeat may fare better. */
const PASSING_REFUSALS = [null, "not_logged_in", "rate_limited", "unavailable", "request_timeout"];

function isRefusal(error: unknown): error is ApiError {
  return (
    error instanceof ApiError && (error.code === "unavailable" || (error.status >= 400 && error.status < 500))
  );
}

const refusalOf = ({ code }: ApiError): BidResult =>
  code === "bid_expired" ? { type: "lost" } : { type: "refused", code };

/** Sends a bid and finds out what became of it, whatever the network does. It is placed once at most. */
export async function placeBid(bid: SentBid, ports: BidPorts): Promise<BidResult> {
  const { clock } = ports;
  const startedAtMs = clock.now();
  let inDoubt = false;

  do {
    try {
      return { type: "accepted", reply: await ports.send(bid) };
    } catch (error) {
      if (isRefusal(error) && !inDoubt) return refusalOf(error);
      // A copy that got no answer may still arrive, and be accepted where its repeat was refused.
      if (isRefusal(error) && !PASSING_REFUSALS.includes(error.code))
        return findOut(bid, ports, refusalOf(error));
    }
    if (!inDoubt) ports.onDoubt();
    inDoubt = true;
    await sleep(clock, REPEAT_REST_MS);
  } while (ports.stillLoggedIn() && Math.abs(clock.now() - startedAtMs) < REPEAT_FOR_MS);

  return findOut(bid, ports);
}

/** Looks a bid up until the answer is final. The server's own time says when that is, never the device's. */
export async function findOut(
  { requestId, notAfter }: SentBid,
  ports: BidPorts,
  ifAbsent: BidResult = { type: "lost" },
): Promise<BidResult> {
  let isFinal = false;
  while (ports.stillLoggedIn()) {
    try {
      const reply = await ports.lookUp(requestId);
      if (reply) return { type: "accepted", reply };
      if (isFinal) return ifAbsent;
      isFinal = Date.parse(await ports.serverTime()) >= Date.parse(notAfter) + FINAL_AFTER_MS;
      if (isFinal) continue;
    } catch (error) {
      if (isRefusal(error) && !PASSING_REFUSALS.includes(error.code))
        return { type: "unknown", code: error.code };
    }
    await sleep(ports.clock, LOOK_UP_REST_MS);
  }
  return { type: "unknown", code: "not_logged_in" };
}
