import type { Key, ReactNode } from "react";
import { classNames } from "@/lib/class-names";
import styles from "./data-table.module.css";

export interface TableColumn<Row> {
  header: string;
  /** Shown in place of the header's text, such as a box that selects every row. */
  headerCell?: ReactNode;
  cell(row: Row): ReactNode;
  /** For amounts and buttons. */
  align?: "end";
  /** The cell speaks for itself on a phone, where the others are preceded by their header. */
  bare?: boolean;
}

interface Props<Row> {
  label: string;
  columns: TableColumn<Row>[];
  rows: Row[];
  rowKey(row: Row): Key;
}

/** A table whose rows become cards where it has little room. */
export function DataTable<Row>({ label, columns, rows, rowKey }: Props<Row>) {
  return (
    <div className={styles.frame}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, headerCell, align }) => (
              <th
                key={header}
                scope="col"
                className={classNames(align && styles.end, Boolean(headerCell) && styles.control)}
              >
                {headerCell ?? header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              {columns.map(({ header, cell, align, bare }) => (
                <td key={header} className={align && styles.end} data-label={bare ? undefined : header}>
                  <div>{cell(row)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
