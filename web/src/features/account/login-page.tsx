import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useSiteConfig } from "@/lib/api/site-config";
import { useLoginId } from "@/lib/session/use-login-id";
import { useRegisterPath, useReturnUrl } from "@/lib/use-return-url";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import styles from "@/ui/form/form.module.css";
import { FormFailure } from "@/ui/form/form-failure";
import { PageHead } from "@/ui/page-head";
import { logIn } from "./api/log-in";
import pageStyles from "./login-page.module.css";
import { AfterLogin } from "./public/after-login";
import { LoginForm } from "./public/login-form";

export function LoginPage() {
  const { t } = useTranslation();
  const returnUrl = useReturnUrl();
  const registerPath = useRegisterPath();

  if (useLoginId() !== null) return <AfterLogin returnUrl={returnUrl} />;

  return (
    <Column>
      <PageHead title={t("login::title")} intro={t("login::intro")} />
      <DemoLogins />
      <Card>
        <LoginForm returnUrl={returnUrl} />
        <p className={styles.note}>
          {t("login::noAccount")} <Link to={registerPath}>{t("account::register")}</Link>
        </p>
      </Card>
    </Column>
  );
}

function DemoLogins() {
  const { t } = useTranslation();
  const accounts = useSiteConfig()?.demoLogins ?? [];
  const login = useMutation({ mutationFn: logIn, gcTime: 0 });
  if (accounts.length === 0) return null;

  return (
    <Card title={t("login::demoTitle")}>
      <p className={styles.note}>{t("login::demoText")}</p>
      <div className={pageStyles.demoLogins}>
        {accounts.map((account) => (
          <Button key={account.email} variant="light" size="small" onClick={() => login.mutate(account)}>
            {account.name}
          </Button>
        ))}
      </div>
      <FormFailure failure={login.error} />
    </Card>
  );
}
