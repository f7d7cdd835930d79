import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { cleanEmail } from "@/lib/email";
import { paths } from "@/lib/paths";
import { useReturnUrl } from "@/lib/use-return-url";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { TextField } from "@/ui/field";
import styles from "@/ui/form/form.module.css";
import { checkAnyEmail } from "@/ui/form/form-checks";
import { FormFailure, refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { PageHead } from "@/ui/page-head";
import { forgotPassword } from "./api/forgot-password";
import { DemoMailNote } from "./public/demo-mail-note";

const BLANK = { email: "" };

export function ForgotPasswordPage() {
  const { t } = useTranslation();
  const returnUrl = useReturnUrl();
  const request = useMutation({ mutationFn: (email: string) => forgotPassword(email, returnUrl) });
  const form = useForm(
    BLANK,
    ({ email }) => ({ email: checkAnyEmail(email) }),
    refusedFields(request.error, BLANK),
  );

  return (
    <Column>
      <PageHead title={t("forgot::title")} intro={t("forgot::intro")} />
      <Card>
        <form
          className={styles.form}
          noValidate
          onSubmit={form.onSubmit(({ email }) => request.mutate(cleanEmail(email)))}
        >
          <TextField label={t("form::email")} type="email" autoComplete="username" {...form.field("email")} />
          <FormFailure failure={request.error} values={BLANK} />
          {request.isSuccess && (
            <>
              <Callout tone="good" role="alert" title={t("forgot::sentTitle")}>
                {t("forgot::sentText", { email: request.variables })}
              </Callout>
              <DemoMailNote />
            </>
          )}
          <Button type="submit" busy={request.isPending}>
            {t("forgot::submit")}
          </Button>
          <Link className={styles.aside} to={paths.login(returnUrl)}>
            {t("forgot::back")}
          </Link>
        </form>
      </Card>
    </Column>
  );
}
