import { type ComponentProps, type ReactNode, useId } from "react";
import { classNames } from "@/lib/class-names";
import styles from "./checkbox.module.css";

interface Props extends ComponentProps<"input"> {
  label: ReactNode;
  hint?: string;
  error?: string;
}

export function Checkbox({ label, hint, error, ...input }: Props) {
  const id = useId();
  const note = error || hint;
  return (
    <div className={styles.row}>
      <input
        id={id}
        type="checkbox"
        className={input.role === "switch" ? styles.switch : styles.box}
        aria-invalid={Boolean(error)}
        aria-describedby={note ? `${id}-note` : undefined}
        {...input}
      />
      <label htmlFor={id}>{label}</label>
      {note && (
        <p
          id={`${id}-note`}
          key={error ? "error" : "hint"}
          className={classNames(styles.note, error && styles.error)}
          role={error ? "alert" : undefined}
        >
          {note}
        </p>
      )}
    </div>
  );
}

/** A checkbox that takes effect at once. */
export function Switch(props: Props) {
  return <Checkbox role="switch" {...props} />;
}
