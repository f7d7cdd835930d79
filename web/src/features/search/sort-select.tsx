import { IconArrowsSort } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import type { ChangeSearch, SearchOutput, SearchParameters } from "./parameters";
import { sortInUse, sortsOf } from "./sorts";
import styles from "./toolbar.module.css";

interface Props {
  search: SearchParameters;
  fields: SearchOutput["fields"];
  onChange: ChangeSearch;
}

export function SortSelect({ search, fields, onChange }: Props) {
  const { t } = useTranslation();
  return (
    <div className={styles.sort}>
      <IconArrowsSort size={16} aria-hidden />
      <select
        aria-label={t("sorts::label")}
        value={sortInUse(search)}
        onChange={({ target }) => onChange({ sortBy: Number(target.value), sortByEnum: "Default" })}
      >
        {sortsOf(search, fields).map(({ value, label }) => (
          <option key={value} value={value}>
            {t(label)}
          </option>
        ))}
      </select>
    </div>
  );
}
