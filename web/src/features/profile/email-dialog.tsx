import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useCurrentClient } from "@/features/account/public/current-account";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { cleanEmail } from "@/lib/email";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { PasswordField, TextField } from "@/ui/field";
import formStyles from "@/ui/form/form.module.css";
import { checkEmail, checkFilled } from "@/ui/form/form-checks";
import { FormFailure, refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { changeEmail } from "./api/change-email";

const BLANK = { email: "", password: "" };

export function EmailDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const client = useCurrentClient();
  const change = useMutation({
    mutationFn: ({ email, password }: typeof BLANK) =>
      changeEmail(client.id, { email: cleanEmail(email), password }),
    onSuccess: () => refresh(queryClient, keys.client()),
    gcTime: 0,
  });
  const form = useForm(
    BLANK,
    ({ email, password }) => ({
      email:
        cleanEmail(email).toLowerCase() === client.email
          ? ("profile::sameEmail" as const)
          : checkEmail(email),
      password: checkFilled(password),
    }),
    refusedFields(change.error, BLANK),
  );

  return (
    <Dialog title={t("profile::changeEmail")} onClose={onClose}>
      <form
        className={formStyles.form}
        noValidate
        onSubmit={form.onSubmit((values) => change.mutate(values, { onSuccess: onClose }))}
      >
        <TextField
          label={t("profile::newEmail")}
          hint={t("profile::newEmailHint")}
          type="email"
          autoComplete="email"
          {...form.field("email")}
        />
        <PasswordField
          label={t("form::currentPassword")}
          autoComplete="current-password"
          {...form.field("password")}
        />
        <FormFailure failure={change.error} values={BLANK} />
        <Button type="submit" busy={change.isPending}>
          {t("forgot::submit")}
        </Button>
      </form>
    </Dialog>
  );
}
