import createClient from "openapi-fetch";
import { authorizedFetch } from "../session/authorized-fetch";
import { session } from "../session/browser-session";
import { reportingFetch } from "./reporting-fetch";
import type { paths } from "./schema";

export const api = createClient<paths>({
  baseUrl: location.origin,
  headers: { Accept: "application/json" },
  fetch: authorizedFetch(session, reportingFetch),
});
