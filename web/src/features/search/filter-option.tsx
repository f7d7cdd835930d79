import { useFormats } from "@/lib/i18n/use-formats";
import styles from "./filters.module.css";

interface Props {
  label: string;
  /** How many lots it would give, where that is known. */
  count?: number;
  checked: boolean;
  onToggle(): void;
}

export function FilterOption({ label, count, checked, onToggle }: Props) {
  const formats = useFormats();
  return (
    <label className={styles.option}>
      <input type="checkbox" checked={checked} onChange={onToggle} />
      <span className={styles.name}>{label}</span>{" "}
      {count !== undefined && <span className={styles.count}>{formats.number(count)}</span>}
    </label>
  );
}
