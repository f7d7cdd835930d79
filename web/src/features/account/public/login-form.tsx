import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { paths } from "@/lib/paths";
import { Button } from "@/ui/button";
import { PasswordField, TextField } from "@/ui/field";
import styles from "@/ui/form/form.module.css";
import { checkAnyEmail, checkFilled } from "@/ui/form/form-checks";
import { FormFailure } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { logIn } from "../api/log-in";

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

  return (
    <form className={styles.form} noValidate onSubmit={form.onSubmit(login.mutate)}>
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
      <Link className={styles.aside} to={paths.forgotPassword(returnUrl)}>
        {t("forgot::link")}
      </Link>
    </form>
  );
}
