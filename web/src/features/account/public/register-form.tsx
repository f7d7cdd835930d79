import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { ApiError } from "@/lib/api/envelope";
import type { Registration } from "@/lib/api/models";
import { requireSiteConfig } from "@/lib/api/site-config";
import { useBackButton } from "@/lib/back-button";
import { cleanEmail } from "@/lib/email";
import { languageOf } from "@/lib/i18n/languages";
import { paths } from "@/lib/paths";
import { useReturnUrl } from "@/lib/use-return-url";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Checkbox } from "@/ui/checkbox";
import { PasswordField, SelectField, TextField } from "@/ui/field";
import styles from "@/ui/form/form.module.css";
import { checkEmail, checkNewPassword } from "@/ui/form/form-checks";
import { FormFailure, refusedFields } from "@/ui/form/form-failure";
import { type Problems, useForm } from "@/ui/form/use-form";
import { Stepper } from "@/ui/stepper";
import { register } from "../api/register";
import { mailedPath } from "../mailed-path";
import { registrationDraft } from "../registration-draft";
import { ACCOUNT_TYPES, type AccountType, accountTypeOf } from "./account-types";
import { ContactFields, IdentityFields } from "./profile-fields";
import { checkProfile, profileValues, toProfile } from "./profile-values";

const BLANK = { ...profileValues(), accountType: "", email: "", password: "", terms: "" };
type Values = typeof BLANK;

const STEPS = [
  {
    title: "register::identityStep",
    subtitle: "register::identityStepText",
    fields: ["accountType", "companyName", "civility", "firstName", "lastName", "latinName"],
  },
  {
    title: "register::contactStep",
    subtitle: "register::contactStepText",
    fields: ["country", "siret", "vatNumber", "street", "postalCode", "city", "latinAddress", "phone"],
  },
  {
    title: "register::loginStep",
    subtitle: "register::loginStepText",
    fields: ["email", "password", "terms"],
  },
] as const;

function check(values: Values): Problems<Values> {
  return {
    ...checkProfile(values, accountTypeOf(values.accountType)),
    email: checkEmail(values.email),
    password: checkNewPassword(values.password),
    terms: values.terms ? undefined : "register::termsRequired",
  };
}

const refusedField = (failure: Error | null) => (failure instanceof ApiError ? failure.field : null);

interface Props {
  initialType: AccountType;
  /** Within another wizard, whose stepper it would rival. */
  nested?: boolean;
  onRegistered(registration: Registration): void;
}

export function RegisterForm({ initialType, nested = false, onRegistered }: Props) {
  const { t, i18n } = useTranslation();
  const [step, setStep] = useState(0);
  const returnUrl = useReturnUrl();
  const [initial] = useState(() => ({
    ...BLANK,
    accountType: String(initialType.id),
    ...registrationDraft.read(),
  }));
  const element = useRef<HTMLFormElement>(null);

  function goTo(next: number, field?: string | null) {
    flushSync(() => setStep(next));
    element.current?.querySelector<HTMLElement>(field ? `[name=${field}]` : "input, select")?.focus();
  }

  const registration = useMutation({
    async mutationFn(values: Values) {
      const type = accountTypeOf(values.accountType);
      const body: Registration = {
        ...toProfile(values, type),
        accountType: type.id,
        email: cleanEmail(values.email),
        password: values.password,
        language: languageOf(i18n.language).code,
        termsVersion: (await requireSiteConfig()).termsVersion,
        returnTo: mailedPath(returnUrl),
      };
      await register(body);
      registrationDraft.forget();
      return body;
    },
    onSuccess: onRegistered,
    onError(failure) {
      const faulty = STEPS.findIndex(({ fields }) => fields.some((name) => name === refusedField(failure)));
      if (faulty >= 0) goTo(faulty, refusedField(failure));
    },
  });
  const form = useForm(initial, check, refusedFields(registration.error, BLANK));
  const type = accountTypeOf(form.values.accountType);
  const isLast = step === STEPS.length - 1;

  useBackButton(step > 0 ? () => setStep(step - 1) : undefined);
  useEffect(() => {
    if (form.values !== initial) registrationDraft.write(form.values);
  }, [form.values, initial]);

  return (
    <form
      ref={element}
      className={styles.form}
      noValidate
      onSubmit={form.onSubmit(isLast ? registration.mutate : () => goTo(step + 1), STEPS[step]?.fields)}
    >
      {!nested && (
        <Stepper
          steps={STEPS.map(({ title, subtitle }) => ({ title: t(title), subtitle: t(subtitle) }))}
          current={step}
        />
      )}
      {step === 0 && (
        <>
          <SelectField
            label={t("register::accountType")}
            hint={t(type.organisation ? "register::organisationHint" : "register::personHint")}
            {...form.field("accountType")}
          >
            {ACCOUNT_TYPES.map(({ id, label }) => (
              <option key={id} value={id}>
                {t(label)}
              </option>
            ))}
          </SelectField>
          <IdentityFields type={type} values={form.values} field={form.field} />
        </>
      )}
      {step === 1 && <ContactFields type={type} values={form.values} field={form.field} />}
      {isLast && (
        <>
          <TextField label={t("form::email")} type="email" autoComplete="email" {...form.field("email")} />
          <PasswordField
            label={t("form::password")}
            hint={t("register::passwordHint")}
            autoComplete="new-password"
            {...form.field("password")}
          />
          <Checkbox
            label={
              <>
                {t("register::accept")} {/* In another tab, or what was typed here would be lost. */}
                <Link to={paths.terms} target="_blank">
                  {t("register::acceptTerms")}
                </Link>
              </>
            }
            checked={form.values.terms !== ""}
            error={form.field("terms").error}
            onChange={({ target }) => form.set("terms", target.checked ? "accepted" : "")}
          />
          {refusedField(registration.error) === "termsVersion" ? (
            <Callout tone="warning" role="alert">
              {t("register::termsChanged")}
            </Callout>
          ) : (
            <FormFailure failure={registration.error} values={BLANK} />
          )}
        </>
      )}
      <div className={styles.steering}>
        {step > 0 && (
          <Button variant="light" onClick={() => goTo(step - 1)}>
            {t("action::back")}
          </Button>
        )}
        <Button type="submit" busy={registration.isPending}>
          {t(isLast ? "register::submit" : "action::continue")}
        </Button>
      </div>
    </form>
  );
}
