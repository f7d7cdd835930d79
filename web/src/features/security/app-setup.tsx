import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { useBackButton } from "@/lib/back-button";
import { Button } from "@/ui/button";
import { TextField } from "@/ui/field";
import { CopyButton } from "@/ui/form/copy-button";
import formStyles from "@/ui/form/form.module.css";
import { checkFilled } from "@/ui/form/form-checks";
import { refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { addFactor, type Factors } from "./api/factors";
import { EnrolmentFailure } from "./enrolment-failure";
import styles from "./security.module.css";
import { useAccountChange } from "./use-account-change";

const BLANK = { code: "", name: "" };

interface Props {
  clientId: number;
  ticket: string;
  app: Schemas["AppSetup"];
  onAdded(factors: Factors): void;
  onBack(): void;
}

/** Hands the secret to an authenticator app, and checks the first code that it shows. */
export function AppSetup({ clientId, ticket, app, onAdded, onBack }: Props) {
  const { t } = useTranslation();
  const intro = useRef<HTMLParagraphElement>(null);
  const add = useAccountChange((values: typeof BLANK) => addFactor(clientId, { ticket, ...values }), onAdded);
  const refused = refusedFields(add.error, BLANK);
  const form = useForm(BLANK, ({ code }) => ({ code: checkFilled(code) }), refused);
  useBackButton(onBack);
  // The button that led here is gone. Focus on the field would cover the QR code with a phone's keyboard.
  useEffect(() => intro.current?.focus(), []);

  return (
    <form className={formStyles.form} noValidate onSubmit={form.onSubmit(add.mutate)}>
      <p ref={intro} tabIndex={-1}>
        {t("enrolment::scan")}
      </p>
      <img className={styles.qrCode} src={app.qrCode} alt={t("enrolment::qrCode")} />
      <div className={styles.way}>
        <code className={formStyles.secret} translate="no" data-testid="app-secret">
          {app.secret.replace(/.{4}(?!$)/g, "$& ")}
        </code>
        <div className={formStyles.choice}>
          <CopyButton text={app.secret} />
          <a className={formStyles.aside} href={app.url}>
            {t("enrolment::openApp")}
          </a>
        </div>
      </div>
      <TextField
        label={t("enrolment::firstCode")}
        inputMode="numeric"
        autoComplete="one-time-code"
        maxLength={10}
        {...form.field("code")}
      />
      <TextField
        label={t("enrolment::name")}
        hint={t("form::optional")}
        autoComplete="off"
        maxLength={100}
        {...form.field("name")}
      />
      {Object.keys(refused).length === 0 && <EnrolmentFailure failure={add.error} />}
      <div className={formStyles.steering}>
        <Button variant="light" onClick={onBack}>
          {t("action::back")}
        </Button>
        <Button type="submit" busy={add.isPending}>
          {t("enrolment::activate")}
        </Button>
      </div>
    </form>
  );
}
