import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { TextField } from "@/ui/field";
import styles from "@/ui/form/form.module.css";
import { checkFilled } from "@/ui/form/form-checks";
import { FormFailure, refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";

const LONGEST_NAME = 100;

interface Props {
  name: string;
  submitLabel: string;
  write: { isPending: boolean; error: Error | null };
  onSubmit(name: string): void;
  onCancel(): void;
}

export function AlertNameForm({ name, submitLabel, write, onSubmit, onCancel }: Props) {
  const { t } = useTranslation();
  const initial = { name: [...name].slice(0, LONGEST_NAME).join("") };
  const form = useForm(
    initial,
    (values) => ({ name: checkFilled(values.name) }),
    refusedFields(write.error, initial),
  );

  return (
    <form className={styles.form} noValidate onSubmit={form.onSubmit((values) => onSubmit(values.name))}>
      <TextField
        label={t("alerts::name")}
        maxLength={LONGEST_NAME}
        autoComplete="off"
        {...form.field("name")}
      />
      <FormFailure failure={write.error} values={initial} />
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
