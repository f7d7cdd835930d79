import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useCurrentClient } from "@/features/account/public/current-account";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { EmailDialog } from "./email-dialog";
import { PasswordDialog } from "./password-dialog";
import { PendingEmail } from "./pending-email";
import styles from "./profile.module.css";

export function CredentialsCard() {
  const { t } = useTranslation();
  const { email, emailValidated } = useCurrentClient();
  const [step, setStep] = useState<"email" | "password" | "passwordChanged" | null>(null);
  const close = () => setStep(null);

  return (
    <Card title={t("profile::credentials")}>
      <div className={styles.entry}>
        <p>
          <strong>
            {t("form::email")}{" "}
            {!emailValidated && <Badge tone="warning">{t("validation::shortBanner")}</Badge>}
          </strong>
          {email}
        </p>
        <Button
          variant="light"
          size="small"
          aria-label={t("profile::changeEmail")}
          onClick={() => setStep("email")}
        >
          {t("action::change")}
        </Button>
      </div>
      <PendingEmail />
      <div className={styles.entry}>
        <p>
          <strong>{t("form::password")}</strong>
          <span aria-hidden>••••••••••</span>
        </p>
        <Button
          variant="light"
          size="small"
          aria-label={t("profile::changePassword")}
          onClick={() => setStep("password")}
        >
          {t("action::change")}
        </Button>
      </div>
      {step === "passwordChanged" && (
        <Callout tone="good" role="alert" title={t("loggedOut::passwordReset")}>
          {t("profile::otherDevices")}
        </Callout>
      )}
      {step === "email" && <EmailDialog onClose={close} />}
      {step === "password" && <PasswordDialog onClose={close} onChanged={() => setStep("passwordChanged")} />}
    </Card>
  );
}
