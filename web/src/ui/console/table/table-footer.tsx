import { IconChevronLeft, IconChevronRight } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { type Column, formatValue } from "./column";
import styles from "./table.module.css";
import type { TableView } from "./use-table-view";

interface TotalsProps<Row> {
  columns: Column<Row>[];
  total: number;
  totals?: Record<string, number | null | undefined>;
  children?: ReactNode;
}

export function TableTotals<Row>({ columns, total, totals = {}, children }: TotalsProps<Row>) {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <p className={styles.totals}>
      <strong aria-live="polite">{t("table::rows", { count: total })}</strong>
      {columns
        .filter(({ id }) => totals[id] != null)
        .map(({ id, header, kind }) => (
          <span key={id}>
            {header} <strong>{formatValue(kind, totals[id], formats)}</strong>
          </span>
        ))}
      {children}
    </p>
  );
}

export function TablePager({ view, pages }: { view: TableView; pages: number }) {
  const { t } = useTranslation();
  const { page } = view;
  if (pages <= 1) return null;
  const step = (to: number, label: string, icon: ReactNode) => (
    <button type="button" aria-label={label} disabled={to < 1 || to > pages} onClick={() => view.setPage(to)}>
      {icon}
    </button>
  );
  return (
    <div className={styles.pager}>
      {step(page - 1, t("paging::previous"), <IconChevronLeft size={18} aria-hidden />)}
      {t("paging::position", { page, pages })}
      {step(page + 1, t("paging::next"), <IconChevronRight size={18} aria-hidden />)}
    </div>
  );
}
