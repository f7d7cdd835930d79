import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

const TIMEOUT_MS = 3000;

/** For a client, this also sets the language of his mail. */
export const setCulture = (culture: string) =>
  unwrap(api.POST("/api/culture/set", { body: { culture }, signal: AbortSignal.timeout(TIMEOUT_MS) }));
