import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useCurrentClient } from "@/features/account/public/current-account";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { PasswordField } from "@/ui/field";
import formStyles from "@/ui/form/form.module.css";
import { checkFilled, checkNewPassword } from "@/ui/form/form-checks";
import { FormFailure, refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { changePassword } from "./api/change-password";

const BLANK = { password: "", newPassword: "" };

export function PasswordDialog({ onClose, onChanged }: { onClose(): void; onChanged(): void }) {
  const { t } = useTranslation();
  const client = useCurrentClient();
  const change = useMutation({
    mutationFn: (values: typeof BLANK) => changePassword(client.id, values),
    onSuccess: onChanged,
    gcTime: 0,
  });
  const form = useForm(
    BLANK,
    ({ password, newPassword }) => ({
      password: checkFilled(password),
      newPassword: checkNewPassword(newPassword),
    }),
    refusedFields(change.error, BLANK),
  );

  return (
    <Dialog title={t("profile::changePassword")} onClose={onClose}>
      <form className={formStyles.form} noValidate onSubmit={form.onSubmit(change.mutate)}>
        {/* Tells a password manager which of its entries to update. */}
        <input hidden readOnly autoComplete="username" value={client.email} />
        <PasswordField
          label={t("form::currentPassword")}
          autoComplete="current-password"
          {...form.field("password")}
        />
        <PasswordField
          label={t("form::newPassword")}
          hint={t("register::passwordHint")}
          autoComplete="new-password"
          {...form.field("newPassword")}
        />
        <FormFailure failure={change.error} values={BLANK} />
        <Button type="submit" busy={change.isPending}>
          {t("reset::submit")}
        </Button>
      </form>
    </Dialog>
  );
}
