import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { classNames } from "@/lib/class-names";
import { useFormats } from "@/lib/i18n/use-formats";
import { SearchBox } from "../search-box";
import { type Column, isSortable } from "./column";
import styles from "./table.module.css";
import { sortFromText, sortToText, type TableView } from "./use-table-view";

export interface Filter {
  /** Its name in the address. */
  param: string;
  label: string;
  options: { value: string; label: string; count?: number }[];
}

interface Props<Row> {
  view: TableView;
  columns: Column<Row>[];
  searchLabel: string;
  selects: Filter[];
  /** Set while a search or a select narrows the list. */
  onClear?(): void;
  children: ReactNode;
}

export function TableToolbar<Row>({ view, columns, searchLabel, selects, onClear, children }: Props<Row>) {
  const { t } = useTranslation();
  return (
    <div className={styles.toolbar}>
      <div className={styles.search}>
        <SearchBox label={searchLabel} value={view.q} onChange={view.setSearch} />
      </div>
      <SortSelect view={view} columns={columns.filter(isSortable)} />
      <div className={styles.selects}>
        {selects.map((filter) => (
          <FilterSelect key={filter.param} filter={filter} view={view} />
        ))}
        {onClear && (
          <button type="button" className={styles.textButton} onClick={onClear}>
            {t("table::clearFilters")}
          </button>
        )}
      </div>
      <div className={styles.tools}>{children}</div>
    </div>
  );
}

function FilterSelect({ filter: { param, label, options }, view }: { filter: Filter; view: TableView }) {
  const { t } = useTranslation();
  const { number } = useFormats();
  const value = view.filter(param);
  if (options.length === 0 && !value) return null;
  return (
    <select
      className={classNames(styles.select, value !== "" && styles.chosen)}
      aria-label={label}
      value={value}
      onChange={({ target }) => view.setFilter(param, target.value)}
    >
      <option value="">{value ? t("table::anyValue") : label}</option>
      {value && !options.some((option) => option.value === value) && (
        <option value={value}>{t("table::labelled", { label, value })}</option>
      )}
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.count === undefined ? option.label : `${option.label} (${number(option.count)})`}
        </option>
      ))}
    </select>
  );
}

/** Stands in for the headers where there is no room for them. */
function SortSelect<Row>({ view, columns }: { view: TableView; columns: Column<Row>[] }) {
  const { t } = useTranslation();
  if (columns.length === 0) return null;
  return (
    <select
      className={classNames(styles.select, styles.sort)}
      aria-label={t("table::sort")}
      value={view.sort ? sortToText(view.sort) : ""}
      onChange={({ target }) => view.setSort(sortFromText(target.value))}
    >
      {!view.hasDefaultSort && <option value="">{t("table::sort")}</option>}
      {columns.flatMap(({ id, header }) =>
        [false, true].map((descending) => (
          <option key={sortToText({ id, descending })} value={sortToText({ id, descending })}>
            {t(descending ? "table::descending" : "table::ascending", { column: header })}
          </option>
        )),
      )}
    </select>
  );
}
