import createClient from "openapi-fetch";
import { systemClock } from "../clock";
import { authorizedFetch } from "../session/authorized-fetch";
import { session } from "../session/browser-session";
import { idempotentFetch } from "./idempotent-fetch";
import { reportingFetch } from "./reporting-fetch";
import type { paths } from "./schema";
import { type AskUser, stepUpFetch } from "./step-up-fetch";

let askUser: AskUser = async () => false;

/** The dialogs belong to a feature, which this folder cannot import. */
export function setStepUpDialog(ask: AskUser): void {
  askUser = ask;
}

export const api = createClient<paths>({
  baseUrl: location.origin,
  headers: { Accept: "application/json" },
  fetch: idempotentFetch({
    clock: systemClock,
    loginId: session.loginId.get,
    send: stepUpFetch((step) => askUser(step), authorizedFetch(session, reportingFetch)),
  }),
});
