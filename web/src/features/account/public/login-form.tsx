import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { errorCode } from "@/lib/api/envelope";
import { useBackButton } from "@/lib/back-button";
import { paths } from "@/lib/paths";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { PasswordField, TextField } from "@/ui/field";
import formStyles from "@/ui/form/form.module.css";
import { checkAnyEmail, checkFilled } from "@/ui/form/form-checks";
import { FormFailure } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { logIn } from "../api/log-in";
import { PasskeyButton } from "../passkey-button";
import { SecondFactorForm } from "./second-factor-form";

interface Props {
  email?: string;
  /** Where someone who has forgotten his password was going. */
  returnUrl?: string;
}

/** Logs in, and leaves it to the page to move on. */
export function LoginForm({ email = "", returnUrl }: Props) {
  const { t } = useTranslation();
  const login = useMutation({ mutationFn: logIn, gcTime: 0 });
  const form = useForm({ email, password: "" }, (values) => ({
    email: checkAnyEmail(values.email),
    password: checkFilled(values.password),
  }));
  const asksSecondFactor = errorCode(login.error) === "second_factor_required";
  useBackButton(asksSecondFactor ? login.reset : undefined);

  if (asksSecondFactor) {
    return (
      <div className={formStyles.form}>
        <Callout tone="info" role="status" title={t("secondFactor::title")}>
          {t("error::secondFactorRequired")}
        </Callout>
        <SecondFactorForm
          onProof={({ code, passkey }) => logIn(passkey ? { passkey } : { ...form.values, code })}
        >
          <Button variant="light" onClick={login.reset}>
            {t("action::back")}
          </Button>
          <p className={formStyles.note}>{t("secondFactor::lost")}</p>
        </SecondFactorForm>
      </div>
    );
  }
  return (
    <form className={formStyles.form} noValidate onSubmit={form.onSubmit(login.mutate)}>
      <TextField label={t("form::email")} type="email" autoComplete="username" {...form.field("email")} />
      <PasswordField
        label={t("form::password")}
        autoComplete="current-password"
        {...form.field("password")}
      />
      <FormFailure failure={login.error} />
      <Button type="submit" busy={login.isPending}>
        {t("account::logIn")}
      </Button>
      <PasskeyButton label={t("secondFactor::usePasskey")} onAnswer={(passkey) => logIn({ passkey })} />
      <Link className={formStyles.aside} to={paths.forgotPassword(returnUrl)}>
        {t("forgot::link")}
      </Link>
    </form>
  );
}
