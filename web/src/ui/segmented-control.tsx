import { useId } from "react";
import styles from "./segmented-control.module.css";

interface Props<Value> {
  label: string;
  options: { value: Value; label: string; disabled?: boolean }[];
  value: Value;
  onChange(value: Value): void;
}

export function SegmentedControl<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  const name = useId();
  return (
    <fieldset className={styles.control}>
      <legend className="visually-hidden">{label}</legend>
      {options.map((option) => (
        <label key={option.value} className={styles.option}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}
