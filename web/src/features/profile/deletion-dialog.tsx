import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { logOut } from "@/features/account/api/log-out";
import { useCurrentClient } from "@/features/account/public/current-account";
import { forgetReceipts } from "@/features/record/public/account-receipts";
import { errorCode } from "@/lib/api/envelope";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Dialog } from "@/ui/dialog";
import { PasswordField } from "@/ui/field";
import formStyles from "@/ui/form/form.module.css";
import { checkFilled } from "@/ui/form/form-checks";
import { FormFailure, refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { deleteAccount } from "./api/delete-account";

const BLANK = { password: "" };

export function DeletionDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation();
  const client = useCurrentClient();
  const deletion = useMutation({
    mutationFn: (values: typeof BLANK) => deleteAccount(client.id, values),
    onSuccess() {
      void logOut("deleted");
      forgetReceipts(client.id);
    },
    gcTime: 0,
  });
  const form = useForm(
    BLANK,
    ({ password }) => ({ password: checkFilled(password) }),
    refusedFields(deletion.error, BLANK),
  );

  return (
    <Dialog title={t("deletion::title")} onClose={onClose}>
      <form className={formStyles.form} noValidate onSubmit={form.onSubmit(deletion.mutate)}>
        <Callout tone="warning" title={t("deletion::final")}>
          {t("deletion::erased")} {t("deletion::kept")}
        </Callout>
        <PasswordField
          label={t("form::currentPassword")}
          autoComplete="current-password"
          {...form.field("password")}
        />
        {errorCode(deletion.error) === "conflict" ? (
          <Callout tone="bad" role="alert">
            {t("deletion::staff")}
          </Callout>
        ) : (
          <FormFailure failure={deletion.error} values={BLANK} />
        )}
        <div className={formStyles.steering}>
          <Button variant="light" onClick={onClose}>
            {t("action::cancel")}
          </Button>
          <Button type="submit" variant="dark" busy={deletion.isPending}>
            {t("deletion::submit")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
