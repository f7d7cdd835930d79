import { QueryClient, type QueryKey } from "@tanstack/react-query";
import { systemClock } from "../clock";
import type { Observable } from "../observable";
import { isOutage } from "./envelope";
import { isReadableBy } from "./query-keys";
import { createRetryDelay } from "./retry-delay";

const READ_RETRIES = 3;
const CACHE_POLL_MS = 10_000;

/** When the login changes, the client drops all that the former login read or sent. */
export function createQueryClient(loginId: Observable<number | null>): QueryClient {
  const retryDelayMs = createRetryDelay(systemClock);
  const client = new QueryClient({
    defaultOptions: {
      queries: {
        retry: (failures, error) => failures < READ_RETRIES && isOutage(error),
        retryDelay: (failures) => retryDelayMs(failures + 1),
        // navigator.onLine is false on a laptop without a network, even though its own server answers.
        networkMode: "always",
        refetchOnReconnect: true,
      },
      // By default a write made offline is held and sent later. Only `idempotentFetch` repeats a write.
      mutations: { networkMode: "always", retry: false },
    },
  });
  loginId.subscribe((current) => {
    client.removeQueries({ predicate: ({ queryKey }) => !isReadableBy(current, queryKey) });
    const mutations = client.getMutationCache();
    // A pending write stays, since the writes queued behind it wait for it. The login itself is one.
    for (const mutation of mutations.getAll())
      if (mutation.state.status !== "pending") mutations.remove(mutation);
  });
  return client;
}

/** Fetches again. A fetch under way is dropped first, since it may have been answered before the change. */
export async function refresh(client: QueryClient, queryKey: QueryKey): Promise<void> {
  await client.cancelQueries({ queryKey });
  await client.invalidateQueries({ queryKey });
}

/** The options of a query whose answer changes with no push to say so. */
export function refreshedEvery(durationMs = CACHE_POLL_MS): { refetchInterval: number } {
  if (!(durationMs > 0)) throw new RangeError("A cache duration must be a positive number");
  return { refetchInterval: durationMs };
}
