import createClient from "openapi-fetch";
import { systemClock } from "../clock";
import { idempotentFetch } from "./idempotent-fetch";
import { reportingFetch } from "./reporting-fetch";
import type { paths } from "./schema";

/** For calls that must not wait for, or set off, a token renewal. */
export const anonymousApi = createClient<paths>({
  baseUrl: location.origin,
  headers: { Accept: "application/json" },
  fetch: idempotentFetch({ clock: systemClock, loginId: () => null, send: reportingFetch }),
});
