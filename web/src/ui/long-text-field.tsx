import type { ComponentProps } from "react";
import { classNames } from "@/lib/class-names";
import { Field, type FieldProps } from "./field";
import styles from "./long-text-field.module.css";

type Props = Omit<FieldProps, "suffix"> & ComponentProps<"textarea">;

export function LongTextField({ label, hint, error, ...textarea }: Props) {
  return (
    <Field
      {...{ label, hint, error }}
      control={(props) => (
        <textarea {...props} className={classNames(props.className, styles.area)} {...textarea} />
      )}
    />
  );
}
