import { type QueryClient, QueryClientProvider } from "@tanstack/react-query";
import i18next from "i18next";
import { createRoot } from "react-dom/client";
import { userQuery } from "@/features/account/api/use-user";
import { queryKeysOf } from "@/lib/api/query-keys";
import type { StepUp } from "@/lib/api/step-up-fetch";
import { session } from "@/lib/session/browser-session";
import { ConfirmationDialog } from "./confirmation-dialog";
import { EnrolmentDialog } from "./enrolment-dialog";

/** Calls that are refused together share one dialog. An enrolment may itself need a confirmation, above it. */
const open = new Map<StepUp, Promise<boolean>>();

export function askStepUp(step: StepUp, queryClient: QueryClient): Promise<boolean> {
  const answer = open.get(step) ?? show(step, queryClient).finally(() => open.delete(step));
  open.set(step, answer);
  return answer;
}

/** The dialog has a React root of its own, so that its events reach no form or dialog of the page beneath. */
async function show(step: StepUp, queryClient: QueryClient): Promise<boolean> {
  const loginId = session.loginId.get();
  const { user_id: clientId, email } = await queryClient.ensureQueryData(userQuery(queryKeysOf(loginId)));
  const container = document.body.appendChild(document.createElement("div"));
  const root = createRoot(container);
  let stopWatching = () => {};

  const isDone = await new Promise<boolean>((resolve) => {
    // The request must not be sent again in the name of somebody who has logged in since.
    stopWatching = session.loginId.subscribe(() => resolve(false));
    root.render(
      <QueryClientProvider client={queryClient}>
        {step === "enrolment_required" ? (
          <EnrolmentDialog
            clientId={clientId}
            intro={i18next.t("error::enrolmentRequired")}
            onClose={resolve}
          />
        ) : (
          <ConfirmationDialog clientId={clientId} email={email} onClose={resolve} />
        )}
      </QueryClientProvider>,
    );
  });
  stopWatching();
  root.unmount();
  container.remove();
  return isDone && session.loginId.get() === loginId;
}
