import { IconArrowDown, IconArrowUp } from "@tabler/icons-react";
import type { MouseEvent, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate } from "react-router";
import { classNames } from "@/lib/class-names";
import { useFormats } from "@/lib/i18n/use-formats";
import { type Column, formatValue, isSortable, type RowKey } from "./column";
import styles from "./table-grid.module.css";
import type { Selector } from "./use-selection";
import type { TableView } from "./use-table-view";

interface Props<Row, Key extends RowKey> {
  label: string;
  view: TableView;
  columns: Column<Row>[];
  rows: Row[];
  rowKey(row: Row): Key;
  rowName(row: Row): string;
  selector?: Selector<Row, Key>;
  hasDetails: boolean;
  href?(row: Row): string;
  isOutdated: boolean;
}

const CONTROLS = "a, button, input, label, select, dialog";

const classesOf = <Row,>({ kind, shown, prominent }: Column<Row>) =>
  classNames(
    (kind === "money" || kind === "number") && styles.figure,
    kind === "date" && styles.date,
    kind === "actions" && styles.actions,
    shown === "wide" && styles.wide,
    prominent && styles.prominent,
  );

/** The header and the rows: one line each, or two or three where there is little room. */
export function TableGrid<Row, Key extends RowKey>(props: Props<Row, Key>) {
  const { label, view, columns, rows, rowKey, rowName, selector, hasDetails, href, isOutdated } = props;
  const { t } = useTranslation();
  const formats = useFormats();
  const navigate = useNavigate();
  const shown = columns.filter((column) => column.shown !== "never");
  const elastic = shown.filter(({ width }) => !width);
  const isOpen = (row: Row) => hasDetails && view.openKey === String(rowKey(row));

  function widthOf(column: Column<Row>) {
    if (column.width) return `${column.width}rem`;
    return column === elastic[0] ? undefined : `${elastic.length > 2 ? 16 : 21}%`;
  }

  function onRowClick(event: MouseEvent, row: Row) {
    const isOnControl = event.target instanceof Element && event.target.closest(CONTROLS);
    if (isOnControl || getSelection()?.toString()) return;
    if (hasDetails) view.open(String(rowKey(row)));
    else if (href) navigate(href(row));
  }

  function opener(row: Row, content: ReactNode) {
    if (hasDetails) {
      return (
        <button
          type="button"
          className={styles.opener}
          aria-expanded={isOpen(row)}
          onClick={() => view.open(isOpen(row) ? "" : String(rowKey(row)))}
        >
          {content}
        </button>
      );
    }
    return href ? (
      <Link className={styles.opener} to={href(row)}>
        {content}
      </Link>
    ) : (
      content
    );
  }

  return (
    <table
      className={classNames(styles.table, selector && styles.selectable)}
      aria-label={label}
      aria-busy={isOutdated}
    >
      <thead>
        <tr>
          {selector && (
            <th scope="col" className={styles.check}>
              <label>
                <input
                  type="checkbox"
                  checked={selector.isPageSelected}
                  disabled={isOutdated}
                  ref={(box) => {
                    if (box) box.indeterminate = selector.isPagePartlySelected;
                  }}
                  onChange={selector.togglePage}
                />
                <span>{t("table::selectPage")}</span>
              </label>
            </th>
          )}
          {shown.map((column) => (
            <Header key={column.id} column={column} view={view} width={widthOf(column)} />
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr
            key={rowKey(row)}
            className={classNames(
              (hasDetails || href) && styles.clickable,
              selector?.has(row) && styles.selected,
              isOpen(row) && styles.open,
            )}
            onClick={(event) => onRowClick(event, row)}
          >
            {selector && (
              <td className={styles.check}>
                <label>
                  <input
                    type="checkbox"
                    aria-label={t("table::selectRow", { name: rowName(row) })}
                    checked={selector.has(row)}
                    disabled={isOutdated}
                    onChange={({ nativeEvent }) =>
                      selector.toggle(row, "shiftKey" in nativeEvent && nativeEvent.shiftKey === true)
                    }
                  />
                </label>
              </td>
            )}
            {shown.map((column, index) => {
              const text = formatValue(column.kind, column.value?.(row), formats);
              const content = column.cell ? column.cell(row) : text;
              return (
                <td
                  key={column.id}
                  className={classNames(classesOf(column), index === 0 && styles.name)}
                  title={text || undefined}
                  data-label={column.header}
                >
                  {index === 0 ? opener(row, content) : content}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Header<Row>({ column, view, width }: { column: Column<Row>; view: TableView; width?: string }) {
  const { id, header, kind = "text" } = column;
  const sort = view.sort?.id === id ? view.sort : undefined;
  const Arrow = sort?.descending ? IconArrowDown : IconArrowUp;
  return (
    <th
      scope="col"
      className={classesOf(column)}
      style={{ width }}
      title={header}
      aria-sort={sort && (sort.descending ? "descending" : "ascending")}
    >
      {isSortable(column) ? (
        <button
          type="button"
          onClick={() => view.setSort({ id, descending: sort ? !sort.descending : kind !== "text" })}
        >
          <span>{header}</span>
          {sort && <Arrow size={14} aria-hidden />}
        </button>
      ) : (
        <span className={kind === "actions" ? "visually-hidden" : undefined}>{header}</span>
      )}
    </th>
  );
}
