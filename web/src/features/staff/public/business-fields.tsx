import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";
import styles from "@/ui/console/console.module.css";
import { TextField } from "@/ui/field";
import type { FieldOf } from "@/ui/form/use-form";
import type { BankValues, BusinessValues } from "./business-values";

interface Props {
  field: FieldOf<BusinessValues>;
  withoutBank?: boolean;
  vatHint?: MessageKey;
}

export function BusinessFields({ field, withoutBank = false, vatHint = "identity::vatForLots" }: Props) {
  const { t } = useTranslation();
  const optional = t("form::optional");
  return (
    <>
      <TextField label={t("register::street")} maxLength={200} {...field("street")} />
      <div className={styles.columns}>
        <TextField label={t("register::postalCode")} maxLength={20} {...field("postalCode")} />
        <TextField label={t("register::city")} maxLength={100} {...field("city")} />
      </div>
      <div className={styles.columns}>
        <TextField
          label={t("business::email")}
          hint={t("business::emailHint")}
          type="email"
          {...field("email")}
        />
        <TextField label={t("register::phone")} hint={optional} type="tel" {...field("phone")} />
      </div>
      <div className={styles.columns}>
        <TextField
          label={t("register::siret")}
          hint={t("identity::siretHint")}
          inputMode="numeric"
          {...field("siret")}
        />
        <TextField label={t("business::vatNumber")} hint={t(vatHint)} {...field("vatNumber")} />
      </div>
      {!withoutBank && <BankFields field={field} />}
      <TextField
        label={t("business::legalMentions")}
        hint={t("business::legalMentionsHint")}
        {...field("legalMentions")}
      />
    </>
  );
}

export function BankFields({ field }: { field: FieldOf<BankValues> }) {
  const { t } = useTranslation();
  return (
    <div className={styles.columns}>
      <TextField
        label={t("business::iban")}
        hint={t("business::ibanHint")}
        autoComplete="off"
        spellCheck={false}
        {...field("iban")}
      />
      <TextField label={t("business::bic")} hint={t("form::optional")} spellCheck={false} {...field("bic")} />
    </div>
  );
}
