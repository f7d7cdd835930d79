import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { trackInteraction } from "@/features/consent/public/analytics";
import { cleanEmail } from "@/lib/email";
import { languageOf } from "@/lib/i18n/languages";
import { paths } from "@/lib/paths";
import { Button } from "@/ui/button";
import { SelectField, TextField } from "@/ui/field";
import formStyles from "@/ui/form/form.module.css";
import { FormFailure, refusedFields } from "@/ui/form/form-failure";
import { type FieldOf, useForm } from "@/ui/form/use-form";
import { LongTextField } from "@/ui/long-text-field";
import { requestToSell } from "./api/request-to-sell";
import styles from "./request.module.css";
import {
  BLANK_REQUEST,
  checkRequest,
  type RequestValues,
  SELLER_KINDS,
  type Subject,
  toRequest,
} from "./request-values";

const MESSAGE_HINTS = {
  equipment: "sellForm::equipmentHint",
  realEstate: "sellForm::realEstateHint",
  registration: "form::optional",
} as const;

export function RequestForm({ subject, onSent }: { subject: Subject; onSent(email: string): void }) {
  const { t, i18n } = useTranslation();
  const element = useRef<HTMLFormElement>(null);
  const request = useMutation({
    mutationFn: (values: RequestValues) =>
      requestToSell({ ...toRequest(values, subject), language: languageOf(i18n.language).code }),
    onSuccess(_, { email }) {
      trackInteraction("sellerRequest", { subject });
      onSent(cleanEmail(email));
    },
  });
  const { field, onSubmit } = useForm(
    BLANK_REQUEST,
    (values) => checkRequest(values, subject),
    refusedFields(request.error, BLANK_REQUEST),
  );

  // The field that the server refused may be far above the button.
  useEffect(() => {
    if (request.error) element.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [request.error]);

  return (
    <form ref={element} className={formStyles.form} noValidate onSubmit={onSubmit(request.mutate)}>
      <fieldset className={styles.group}>
        <legend>{t("sellForm::organisation")}</legend>
        <div className={styles.pair}>
          <TextField
            label={t("register::companyName")}
            autoComplete="organization"
            maxLength={200}
            {...field("organisation")}
          />
          <SelectField label={t("sellForm::kind")} {...field("sellerKind")}>
            {SELLER_KINDS.map(({ kind, label }) => (
              <option key={kind} value={kind}>
                {t(label)}
              </option>
            ))}
          </SelectField>
        </div>
        {subject === "registration" && <BusinessFields field={field} />}
      </fieldset>
      <fieldset className={styles.group}>
        <legend>{t("sellForm::contact")}</legend>
        <div className={styles.pair}>
          <TextField label={t("register::firstName")} autoComplete="given-name" {...field("firstName")} />
          <TextField label={t("register::lastName")} autoComplete="family-name" {...field("lastName")} />
          <TextField label={t("form::email")} type="email" autoComplete="email" {...field("email")} />
          <TextField label={t("register::phone")} type="tel" autoComplete="tel" {...field("phone")} />
        </div>
      </fieldset>
      <LongTextField
        label={t("sellForm::message")}
        hint={t(MESSAGE_HINTS[subject])}
        rows={4}
        maxLength={5000}
        {...field("message")}
      />
      <FormFailure failure={request.error} values={BLANK_REQUEST} />
      <Button type="submit" busy={request.isPending}>
        {t("sellForm::send")}
      </Button>
      <p className={formStyles.note}>
        {t("sellForm::privacy")} {/* In another tab, or what was typed here would be lost. */}
        <Link to={paths.privacy} target="_blank">
          {t("privacy::title")}
        </Link>
      </p>
    </form>
  );
}

function BusinessFields({ field }: { field: FieldOf<RequestValues> }) {
  const { t } = useTranslation();
  return (
    <>
      <div className={styles.pair}>
        <TextField
          label={t("register::siret")}
          hint={t("sellForm::siretHint")}
          inputMode="numeric"
          {...field("siret")}
        />
        <TextField label={t("sellForm::vatNumber")} hint={t("form::optional")} {...field("vatNumber")} />
      </div>
      <TextField label={t("register::street")} autoComplete="street-address" {...field("street")} />
      <div className={styles.pair}>
        <TextField label={t("register::postalCode")} autoComplete="postal-code" {...field("postalCode")} />
        <TextField label={t("register::city")} autoComplete="address-level2" {...field("city")} />
      </div>
    </>
  );
}
