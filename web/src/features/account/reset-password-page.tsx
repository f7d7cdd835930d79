import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import { errorCode } from "@/lib/api/envelope";
import { paths } from "@/lib/paths";
import { useReturnUrl } from "@/lib/use-return-url";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { PasswordField } from "@/ui/field";
import styles from "@/ui/form/form.module.css";
import { checkNewPassword } from "@/ui/form/form-checks";
import { FormFailure, refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { PageHead } from "@/ui/page-head";
import { logOut } from "./api/log-out";
import { resetPassword } from "./api/reset-password";

const BLANK = { newPassword: "" };

export function ResetPasswordPage() {
  const { t } = useTranslation();
  const token = useParams()["*"]?.split("/").findLast(Boolean) ?? "";
  const returnUrl = useReturnUrl();
  const reset = useMutation({
    mutationFn: ({ newPassword }: typeof BLANK) => resetPassword(token, newPassword),
    // The server has ended every session of the account, and this browser's may be one.
    onSuccess: () => void logOut("passwordReset"),
    gcTime: 0,
  });
  const form = useForm(
    BLANK,
    ({ newPassword }) => ({ newPassword: checkNewPassword(newPassword) }),
    refusedFields(reset.error, BLANK),
  );

  return (
    <Column>
      <PageHead title={t("reset::title")} intro={t("reset::intro")} />
      <Card>
        <form className={styles.form} noValidate onSubmit={form.onSubmit(reset.mutate)}>
          <PasswordField
            label={t("form::newPassword")}
            hint={t("register::passwordHint")}
            autoComplete="new-password"
            {...form.field("newPassword")}
          />
          {errorCode(reset.error) === "invalid_token" ? (
            <Callout tone="bad" role="alert" title={t("validation::refusedTitle")}>
              {t("reset::refusedText")}{" "}
              <Link to={paths.forgotPassword(returnUrl)}>{t("reset::askAgain")}</Link>
            </Callout>
          ) : (
            <FormFailure failure={reset.error} values={BLANK} />
          )}
          <Button type="submit" busy={reset.isPending}>
            {t("reset::submit")}
          </Button>
        </form>
      </Card>
    </Column>
  );
}
