import { IconX } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import styles from "./filter-chips.module.css";
import type { ChangeSearch } from "./parameters";
import type { ActiveFilter } from "./use-active-filters";

interface Props {
  filters: ActiveFilter[];
  onChange: ChangeSearch;
  onClear(): void;
}

export function FilterChips({ filters, onChange, onClear }: Props) {
  const { t } = useTranslation();
  if (filters.length === 0) return null;
  return (
    <ul className={styles.chips} aria-label={t("filters::active")}>
      {filters.map(({ id, label, undo }) => (
        <li key={id}>
          <button
            type="button"
            className={styles.chip}
            aria-label={t("filters::remove", { name: label })}
            onClick={() => onChange(undo)}
          >
            <span>{label}</span>
            <IconX size={14} aria-hidden />
          </button>
        </li>
      ))}
      {filters.length > 1 && (
        <li>
          <button type="button" className={styles.clear} onClick={onClear}>
            {t("filters::clear")}
          </button>
        </li>
      )}
    </ul>
  );
}
