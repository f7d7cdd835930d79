import { IconArrowsSort } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import type { ChangeSearch } from "./parameters";
import styles from "./toolbar.module.css";

/** Each value is a `sortBy`. */
const SORTS = [
  { value: 0, label: "sorts::default" },
  { value: 7, label: "sorts::relevance" },
  { value: 1, label: "sorts::endingFirst" },
  { value: 8, label: "sorts::endingLast" },
  { value: 2, label: "sorts::newest" },
  { value: 3, label: "sorts::cheapest" },
  { value: 4, label: "sorts::dearest" },
  { value: 5, label: "sorts::mostBids" },
  { value: 6, label: "sorts::prosFirst" },
] as const;

export function SortSelect({ sortBy, onChange }: { sortBy: number; onChange: ChangeSearch }) {
  const { t } = useTranslation();
  return (
    <div className={styles.sort}>
      <IconArrowsSort size={16} aria-hidden />
      <select
        aria-label={t("sorts::label")}
        value={sortBy}
        onChange={({ target }) => onChange({ sortBy: Number(target.value), sortByEnum: "Default" })}
      >
        {SORTS.map(({ value, label }) => (
          <option key={value} value={value}>
            {t(label)}
          </option>
        ))}
      </select>
    </div>
  );
}
