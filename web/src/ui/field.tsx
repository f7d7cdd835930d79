import { IconChevronDown, IconEye, IconEyeOff } from "@tabler/icons-react";
import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import styles from "./field.module.css";

export interface FieldProps {
  label: string;
  hint?: string;
  error?: string;
  /** Sits inside the box, after the value. */
  suffix?: ReactNode;
}

type ControlProps = Pick<ComponentProps<"input">, "id" | "className" | "aria-invalid" | "aria-describedby">;

/** A label, a hint and an error around any control. */
export function Field({
  label,
  hint,
  error,
  suffix,
  control,
}: FieldProps & { control(props: ControlProps): ReactNode }) {
  const id = useId();
  const note = error || hint;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      <div className={styles.box}>
        {control({
          id,
          className: styles.control,
          "aria-invalid": Boolean(error),
          "aria-describedby": note ? `${id}-note` : undefined,
        })}
        {suffix && <span className={styles.suffix}>{suffix}</span>}
      </div>
      {note && (
        <p
          id={`${id}-note`}
          key={error ? "error" : "hint"}
          className={error ? styles.error : styles.hint}
          role={error ? "alert" : undefined}
        >
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, error, suffix, ...input }: FieldProps & ComponentProps<"input">) {
  return <Field {...{ label, hint, error, suffix }} control={(props) => <input {...props} {...input} />} />;
}

export function SelectField({ label, hint, error, ...select }: FieldProps & ComponentProps<"select">) {
  return (
    <Field
      {...{ label, hint, error }}
      suffix={<IconChevronDown size={18} aria-hidden />}
      control={(props) => <select {...props} {...select} />}
    />
  );
}

export function PasswordField(props: FieldProps & ComponentProps<"input">) {
  const { t } = useTranslation();
  const [visible, setVisible] = useState(false);
  const Icon = visible ? IconEyeOff : IconEye;
  const toggle = (
    <button
      type="button"
      className={styles.toggle}
      aria-label={t("form::showPassword")}
      aria-pressed={visible}
      onClick={() => setVisible(!visible)}
    >
      <Icon size={20} aria-hidden />
    </button>
  );
  return <TextField {...props} type={visible ? "text" : "password"} spellCheck={false} suffix={toggle} />;
}
