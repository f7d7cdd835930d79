import { anonymousApi } from "@/lib/api/anonymous-client";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { PollApi } from "./poll-rounds";

/** A request that hangs on a dead network would otherwise hold up every later round. */
const TIMEOUT_MS = 5000;

const soon = () => ({ signal: AbortSignal.timeout(TIMEOUT_MS), cache: "no-store" as const });

export const pollApi: PollApi = {
  time: async () => (await unwrap(anonymousApi.GET("/api/time", soon()))).serverTime,
  sales: (productIds) =>
    unwrap(
      api.GET("/api/sales", {
        params: { query: { productIds: productIds.join(","), pageVersions: true } },
        ...soon(),
      }),
    ),
  notices: (since) => unwrap(api.GET("/api/notices", { params: { query: { since } }, ...soon() })),
};
