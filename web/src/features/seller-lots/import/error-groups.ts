import type { ImportError } from "../api/models";

export interface ErrorGroup extends Pick<ImportError, "code" | "column" | "field"> {
  key: string;
  rows: number[];
  values: string[];
}

/** One line for each fault of a column, so that a fault of every row does not bury a lone typing mistake. */
export function groupErrors(errors: ImportError[]): ErrorGroup[] {
  const groups = new Map<string, ErrorGroup>();
  for (const { code, column, field, row, value } of errors) {
    const key = JSON.stringify([code, column, field]);
    const group = groups.get(key) ?? { key, code, column, field, rows: [], values: [] };
    groups.set(key, group);
    if (row !== null) group.rows.push(row);
    if (value && !group.values.includes(value)) group.values.push(value);
  }
  return [...groups.values()];
}
