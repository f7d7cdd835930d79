import { useFormats } from "@/lib/i18n/use-formats";
import styles from "./filter-tabs.module.css";

interface Props<Value> {
  label: string;
  options: { value: Value; label: string; count?: number }[];
  value: Value;
  onChange(value: Value): void;
}

export function FilterTabs<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  const formats = useFormats();
  return (
    <fieldset className={styles.tabs} aria-label={label}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label} {option.count ? <strong>{formats.number(option.count)}</strong> : null}
        </button>
      ))}
    </fieldset>
  );
}
