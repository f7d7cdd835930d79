import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useCurrentClient } from "@/features/account/public/current-account";
import { DemoMailNote } from "@/features/account/public/demo-mail-note";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { FormFailure } from "@/ui/form/form-failure";
import { cancelEmailChange } from "./api/cancel-email-change";

/** A new address that waits for its link to be opened, and the way to give it up. */
export function PendingEmail() {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const { id, email, pendingEmail } = useCurrentClient();
  const cancel = useMutation({
    mutationFn: () => cancelEmailChange(id),
    onSuccess: (client) => queryClient.setQueryData(keys.client(), client),
  });

  if (!pendingEmail) {
    return (
      cancel.isSuccess && (
        <Callout tone="good" role="alert">
          {t("profile::emailKept", { email })}
        </Callout>
      )
    );
  }
  return (
    <>
      <Callout tone="info" role="status">
        {t("profile::pendingEmail", { email: pendingEmail })}
      </Callout>
      <DemoMailNote />
      <FormFailure failure={cancel.error} />
      <div>
        <Button variant="light" size="small" busy={cancel.isPending} onClick={() => cancel.mutate()}>
          {t("profile::cancelEmail")}
        </Button>
      </div>
    </>
  );
}
