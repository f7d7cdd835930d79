import { ApiError } from "@/lib/api/envelope";
import type { BidReply, BidRequest } from "@/lib/api/models";
import { type Clock, sleep } from "@/lib/clock";

export type BidResult =
  | { type: "accepted"; reply: BidReply }
  | { type: "refused"; code: string | null }
  /** No reply came, and the server has no trace of the bid. */
  | { type: "lost" }
  /** The bidder was logged out before the server could say. */
  | { type: "unknown" };

export interface BidPorts {
  clock: Clock;
  send(request: BidRequest): Promise<BidReply>;
  /** Never places a bid. Null when the server knows of none with this id. */
  lookUp(requestId: string): Promise<BidReply | null>;
  stillLoggedIn(): boolean;
  /** The bid may or may not have been placed, and finding out will take a moment. */
  onDoubt(): void;
}

/** Any later, a repeat could place a bid that its author no longer expects. */
const REPEAT_FOR_MS = 3000;
const REPEAT_REST_MS = 400;
const LOOK_UP_REST_MS = 1000;
/** The request may still be on its way or in the server's queue, so one miss proves nothing. */
const MISSES_FOR_LOST = 4;

/** These are given before the server looks for a repeat, so they say nothing of an earlier attempt. */
const REFUSED_BEFORE_LOOKUP = ["not_logged_in", "rate_limited", "unavailable", "request_timeout"];

function isRefusal(error: unknown): error is ApiError {
  return (
    error instanceof ApiError && (error.code === "unavailable" || (error.status >= 400 && error.status < 500))
  );
}

/** Sends a bid and finds out what became of it, whatever the network does. It is placed once at most. */
export async function placeBid(request: BidRequest, ports: BidPorts): Promise<BidResult> {
  const { clock } = ports;
  const startedAtMs = clock.now();
  let inDoubt = false;

  do {
    try {
      return { type: "accepted", reply: await ports.send(request) };
    } catch (error) {
      if (isRefusal(error) && (!inDoubt || (error.code && !REFUSED_BEFORE_LOOKUP.includes(error.code)))) {
        return { type: "refused", code: error.code };
      }
    }
    if (!inDoubt) ports.onDoubt();
    inDoubt = true;
    await sleep(clock, REPEAT_REST_MS);
  } while (ports.stillLoggedIn() && Math.abs(clock.now() - startedAtMs) < REPEAT_FOR_MS);

  return findOut(request.requestId, ports);
}

async function findOut(requestId: string, ports: BidPorts): Promise<BidResult> {
  let misses = 0;
  while (ports.stillLoggedIn()) {
    const reply = await ports.lookUp(requestId).catch(() => undefined);
    if (reply) return { type: "accepted", reply };
    if (reply === null && ++misses === MISSES_FOR_LOST) return { type: "lost" };
    await sleep(ports.clock, LOOK_UP_REST_MS);
  }
  return { type: "unknown" };
}
