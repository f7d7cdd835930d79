import { useTranslation } from "react-i18next";
import styles from "@/ui/console/console.module.css";
import { TextField } from "@/ui/field";
import type { FieldOf } from "@/ui/form/use-form";
import type { BusinessValues } from "./business-values";

export function BusinessFields({ field }: { field: FieldOf<BusinessValues> }) {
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
          hint={t("register::siretHint")}
          inputMode="numeric"
          {...field("siret")}
        />
        <TextField label={t("business::vatNumber")} hint={optional} {...field("vatNumber")} />
      </div>
      <div className={styles.columns}>
        <TextField
          label={t("business::iban")}
          hint={t("business::ibanHint")}
          autoComplete="off"
          spellCheck={false}
          {...field("iban")}
        />
        <TextField label={t("business::bic")} hint={optional} spellCheck={false} {...field("bic")} />
      </div>
      <TextField
        label={t("business::legalMentions")}
        hint={t("business::legalMentionsHint")}
        {...field("legalMentions")}
      />
    </>
  );
}
