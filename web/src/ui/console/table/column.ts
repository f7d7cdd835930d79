import type { ReactNode } from "react";
import type { Formats } from "@/lib/i18n/formats";

export type RowKey = string | number;
export type CellValue = string | number | null | undefined;

/** A table's first column names its rows. */
export interface Column<Row> {
  /** Names the column in the address and among the totals. */
  id: string;
  header: string;
  /** `money` is in euros, and `date` an ISO time. `actions` holds buttons, and shows no header. */
  kind?: "text" | "number" | "money" | "date" | "actions";
  /** What a loaded list searches, sorts and exports. */
  value?(row: Row): CellValue;
  /** One line. Left out, it is the value in the format of its kind. */
  cell?(row: Row): ReactNode;
  /** By default, a column that has a value can be sorted. */
  sortable?: boolean;
  /** In rem. The columns without a width share what is left, and the first of them gets the most. */
  width?: number;
  /** `wide` gives way on a phone and beside the details. `never` is only searched and exported. */
  shown?: "wide" | "never";
  /** On a phone, sits at the end of the row's first line. */
  prominent?: boolean;
  /** A loaded list adds this column up. */
  summed?: boolean;
  /** A loaded list offers a filter on this column. This gives a row's choice as the address spells it. */
  facet?(row: Row): RowKey | null | undefined;
}

export const isSortable = <Row>({ sortable, value, shown }: Column<Row>): boolean =>
  shown !== "never" && (sortable ?? value !== undefined);

export function formatValue(kind: Column<never>["kind"], value: CellValue, formats: Formats): string {
  if (value == null) return "";
  if (typeof value === "string") return kind === "date" ? formats.numericDateTime(value) : value;
  if (kind === "money") return formats.money(value);
  return kind === "number" ? formats.number(value) : String(value);
}
