import createClient from "openapi-fetch";
import { systemClock } from "../clock";
import { authorizedFetch } from "../session/authorized-fetch";
import { session } from "../session/browser-session";
import { idempotentFetch } from "./idempotent-fetch";
import { reportingFetch } from "./reporting-fetch";
import type { paths } from "./schema";

export const api = createClient<paths>({
  baseUrl: location.origin,
  headers: { Accept: "application/json" },
  fetch: idempotentFetch({
    clock: systemClock,
    loginId: session.loginId.get,
    send: authorizedFetch(session, reportingFetch),
  }),
});
