import { hashKey, type QueryClient, type QueryKey } from "@tanstack/react-query";
import { type Clock, sleep } from "../clock";
import { refresh } from "./query-client";

const REST_MS = 1000;
/** A list of thousands of lots is slow to fetch, and must leave the link free for a bid. */
const REST_PER_FETCH_TIME = 2;
/** A fetch that hangs holds up the next one for this long at most. */
const LONGEST_WAIT_MS = 5000;

/** Fetches a query again at once, then at most once a second. The last request is always followed by a fetch. */
export class Refresher {
  /** For each query that is being fetched or is resting, whether it was outdated again meanwhile. */
  private readonly wanted = new Map<string, boolean>();

  constructor(
    private readonly client: QueryClient,
    private readonly clock: Clock,
  ) {}

  outdate(queryKey: QueryKey): void {
    const hash = hashKey(queryKey);
    if (this.wanted.has(hash)) this.wanted.set(hash, true);
    else if (this.client.getQueryCache().find({ queryKey, exact: false })) void this.run(hash, queryKey);
  }

  private async run(hash: string, queryKey: QueryKey): Promise<void> {
    do {
      this.wanted.set(hash, false);
      const startedAtMs = this.clock.now();
      await Promise.race([refresh(this.client, queryKey), sleep(this.clock, LONGEST_WAIT_MS)]);
      const tookMs = Math.min(this.clock.now() - startedAtMs, LONGEST_WAIT_MS);
      await sleep(this.clock, Math.max(REST_MS, REST_PER_FETCH_TIME * tookMs));
    } while (this.wanted.get(hash));
    this.wanted.delete(hash);
  }
}
