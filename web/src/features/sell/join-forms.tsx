import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { logIn } from "@/features/account/api/log-in";
import { logOut } from "@/features/account/api/log-out";
import { useUserQuery } from "@/features/account/api/use-user";
import { LoginForm } from "@/features/account/public/login-form";
import { errorCode } from "@/lib/api/envelope";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { PasswordField, TextField } from "@/ui/field";
import styles from "@/ui/form/form.module.css";
import { checkFilled, checkNewPassword } from "@/ui/form/form-checks";
import { FormFailure, refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { Pending } from "@/ui/pending";
import { acceptInvitation } from "./api/invitation";

const BLANK = { firstName: "", lastName: "", password: "" };

interface Props {
  token: string;
  email: string;
}

export function JoinAsNewcomer({ token, email }: Props) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const join = useMutation({
    async mutationFn(values: typeof BLANK) {
      // Whoever was logged in here gives way to the new account.
      await logOut();
      await acceptInvitation(token, values);
      // The link is spent by now, so a failed login is to be tried again elsewhere.
      return logIn({ email, password: values.password }).then(
        () => paths.sellerConsole,
        () => paths.login(),
      );
    },
    onSuccess: (next) => navigate(next, { replace: true }),
    gcTime: 0,
  });
  const form = useForm(
    BLANK,
    ({ firstName, lastName, password }) => ({
      firstName: checkFilled(firstName),
      lastName: checkFilled(lastName),
      password: checkNewPassword(password),
    }),
    refusedFields(join.error, BLANK),
  );

  return (
    <form className={styles.form} noValidate onSubmit={form.onSubmit(join.mutate)}>
      <p>{t("staffInvite::newcomer")}</p>
      <input hidden readOnly autoComplete="username" value={email} />
      <div className={styles.pair}>
        <TextField label={t("register::firstName")} autoComplete="given-name" {...form.field("firstName")} />
        <TextField label={t("register::lastName")} autoComplete="family-name" {...form.field("lastName")} />
      </div>
      <PasswordField
        label={t("form::password")}
        hint={t("register::passwordHint")}
        autoComplete="new-password"
        {...form.field("password")}
      />
      <Failure failure={join.error} values={BLANK} />
      <Button type="submit" busy={join.isPending}>
        {t("staffInvite::accept")}
      </Button>
    </form>
  );
}

export function JoinAsMember({ token, email }: Props) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const query = useUserQuery();
  const { data: user } = query;
  const join = useMutation({
    mutationFn: () => acceptInvitation(token),
    async onSuccess() {
      // The console goes by the role in the user's claims.
      await refresh(queryClient, keys.user());
      await navigate(paths.sellerConsole, { replace: true });
    },
  });

  if (useLoginId() === null) {
    return (
      <>
        <p>{t("staffInvite::logInFirst")}</p>
        <LoginForm email={email} />
      </>
    );
  }
  if (!user) return <Pending query={query} height="3rem" />;
  if (user.email !== email) {
    return (
      <>
        <Callout tone="warning">{t("staffInvite::otherAccount", { email: user.email })}</Callout>
        <Button variant="dark" onClick={() => logOut()}>
          {t("extranetPage::switchAccount")}
        </Button>
      </>
    );
  }
  return (
    <>
      <Failure failure={join.error} />
      <Button busy={join.isPending} onClick={() => join.mutate()}>
        {t("staffInvite::accept")}
      </Button>
    </>
  );
}

function Failure({ failure, values }: { failure: Error | null; values?: object }) {
  const { t } = useTranslation();
  const code = errorCode(failure);
  if (code !== "conflict" && code !== "invalid_token")
    return <FormFailure failure={failure} values={values} />;
  return (
    <Callout tone="bad" role="alert">
      {t(code === "conflict" ? "staffInvite::alreadyStaff" : "staffInvite::spent")}
    </Callout>
  );
}
