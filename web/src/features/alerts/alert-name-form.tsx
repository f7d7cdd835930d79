import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { TextField } from "@/ui/field";
import styles from "@/ui/form/form.module.css";
import { checkFilled } from "@/ui/form/form-checks";
import { FormFailure, refusedFields } from "@/ui/form/form-failure";
import { useFields } from "@/ui/form/use-form";

export const LONGEST_NAME = 100;

type Values = { name: string };

interface Props {
  record: { values: Values; setValues(change: (values: Values) => Values): void };
  submitLabel: string;
  write: { isPending: boolean; error: Error | null };
  onSubmit(name: string): void;
  onCancel(): void;
  children?: ReactNode;
}

export function AlertNameForm({ record, submitLabel, write, onSubmit, onCancel, children }: Props) {
  const { t } = useTranslation();
  const form = useFields(
    record,
    (values) => ({ name: checkFilled(values.name) }),
    refusedFields(write.error, record.values),
  );

  return (
    <form className={styles.form} noValidate onSubmit={form.onSubmit((values) => onSubmit(values.name))}>
      <TextField
        label={t("alerts::name")}
        maxLength={LONGEST_NAME}
        autoComplete="off"
        {...form.field("name")}
      />
      {children}
      <FormFailure failure={write.error} values={record.values} />
      <div className={styles.steering}>
        <Button variant="light" onClick={onCancel}>
          {t("action::cancel")}
        </Button>
        <Button type="submit" busy={write.isPending}>
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}
