import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { SelectField, TextField } from "@/ui/field";
import styles from "@/ui/form/form.module.css";
import type { FieldOf } from "@/ui/form/use-form";
import { countries, requiresPostcode } from "../countries";
import { type AccountType, civilitiesOf } from "./account-types";
import { FRANCE, latinFormsNeeded, type ProfileValues, requiresSiret } from "./profile-values";

interface Props {
  type: AccountType;
  values: ProfileValues;
  field: FieldOf<ProfileValues>;
}

export function IdentityFields({ type, values, field }: Props) {
  const { t } = useTranslation();
  return (
    <>
      {type.organisation && (
        <TextField
          label={t("register::companyName")}
          autoComplete="organization"
          maxLength={200}
          {...field("companyName")}
        />
      )}
      <SelectField label={t("register::civility")} {...field("civility")}>
        <option value="">{t("form::choose")}</option>
        {civilitiesOf(type).map(({ id, label }) => (
          <option key={id} value={id}>
            {t(label)}
          </option>
        ))}
      </SelectField>
      <div className={styles.pair}>
        <TextField
          label={t("register::firstName")}
          autoComplete="given-name"
          maxLength={100}
          {...field("firstName")}
        />
        <TextField
          label={t("register::lastName")}
          autoComplete="family-name"
          maxLength={100}
          {...field("lastName")}
        />
      </div>
      {latinFormsNeeded(values, type).latinName && (
        <TextField
          label={t("register::latinName")}
          hint={t("register::latinNameHint")}
          autoComplete="off"
          maxLength={200}
          {...field("latinName")}
        />
      )}
    </>
  );
}

export function ContactFields({ type, values, field }: Props) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const options = useMemo(() => countries(culture), [culture]);
  const country = field("country");
  const inFrance = country.value === FRANCE;

  return (
    <>
      <SelectField label={t("register::country")} autoComplete="country" {...country}>
        {options.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </SelectField>
      {type.organisation && (
        <TextField
          label={t(inFrance ? "register::siret" : "register::registrationNumber")}
          hint={t(requiresSiret(type, country.value) ? "register::siretHint" : "form::optional")}
          inputMode={inFrance ? "numeric" : "text"}
          maxLength={40}
          {...field("siret")}
        />
      )}
      {type.organisation && (
        <TextField
          label={t("legal::vatNumber")}
          hint={t("buyerVat::hint")}
          autoComplete="off"
          autoCapitalize="characters"
          maxLength={40}
          {...field("vatNumber")}
        />
      )}
      <TextField
        label={t("register::street")}
        autoComplete="address-line1"
        maxLength={200}
        {...field("street")}
      />
      <div className={styles.pair}>
        <TextField
          label={t("register::postalCode")}
          hint={requiresPostcode(country.value) ? undefined : t("form::optional")}
          autoComplete="postal-code"
          inputMode={inFrance ? "numeric" : "text"}
          maxLength={20}
          {...field("postalCode")}
        />
        <TextField
          label={t("register::city")}
          autoComplete="address-level2"
          maxLength={100}
          {...field("city")}
        />
      </div>
      {latinFormsNeeded(values, type).latinAddress && (
        <TextField
          label={t("register::latinAddress")}
          hint={t("register::latinAddressHint")}
          autoComplete="off"
          maxLength={200}
          {...field("latinAddress")}
        />
      )}
      <TextField
        label={t("register::phone")}
        type="tel"
        autoComplete="tel"
        maxLength={40}
        {...field("phone")}
      />
    </>
  );
}
