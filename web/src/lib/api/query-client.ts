import { QueryClient, type QueryKey } from "@tanstack/react-query";
import { systemClock } from "../clock";
import { isOutage } from "./envelope";
import { createRetryDelay } from "./retry-delay";

const READ_RETRIES = 3;
const CACHE_POLL_MS = 10_000;

export function createQueryClient(): QueryClient {
  const retryDelayMs = createRetryDelay(systemClock);
  return new QueryClient({
    defaultOptions: {
      queries: {
        retry: (failures, error) => failures < READ_RETRIES && isOutage(error),
        retryDelay: (failures) => retryDelayMs(failures + 1),
        // navigator.onLine is false on a laptop without a network, even though its own server answers.
        networkMode: "always",
        refetchOnReconnect: true,
      },
      // By default a write made offline is held and sent later.
      mutations: { networkMode: "always", retry: false },
    },
  });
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
