import { useTranslation } from "react-i18next";
import { errorMessage } from "@/lib/api/error-message";
import type { MessageKey } from "@/lib/i18n/options";
import { Switch } from "@/ui/checkbox";
import type { PushState } from "./push-device";
import { ALL_TOPICS } from "./topics";
import type { Push } from "./use-push";

const FAILURES: Partial<Record<PushState["type"], MessageKey>> = {
  failed: "push::failed",
  unknownService: "push::unknownService",
};

/** It shows "on" only once the server has the subscription, never while it is being made. */
export function PushSwitch({ push, hint }: { push: Push; hint?: string }) {
  const { t } = useTranslation();
  const { state, isChecking, awaited, failure, choose } = push;
  const isOn = state?.type === "on";
  const isBlocked = state?.type === "blocked";
  const problem = failure ? errorMessage(failure) : state && FAILURES[state.type];

  let note = hint;
  if (isBlocked) note = t("push::blocked");
  if (awaited?.length && !isOn) note = t("push::turningOn");

  return (
    <Switch
      label={t("push::switch")}
      hint={note}
      error={problem && !awaited ? t(problem) : undefined}
      checked={isOn}
      disabled={isChecking || isBlocked}
      onChange={({ target }) => choose(target.checked ? ALL_TOPICS : [])}
    />
  );
}
