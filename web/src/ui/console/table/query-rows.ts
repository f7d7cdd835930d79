// Does in the browser what the server does for a list of its own: search, filters, order and totals.

import { wordsOf } from "@/lib/match-names";
import { toCents, toEuros } from "@/lib/money/cents";
import type { CellValue, Column } from "./column";
import type { Filter } from "./table-toolbar";
import type { Sort } from "./use-table-view";

/** The rows that have every typed word in some column, whatever its case, accents and punctuation. */
export function searchRows<Row>(rows: Row[], columns: Column<Row>[], q: string): Row[] {
  if (!q.trim()) return rows;
  const typed = q.split(/\s+/).map(squeeze).filter(Boolean);
  if (typed.length === 0) return [];
  const searched = columns.filter(({ kind }) => kind !== "date");
  return rows.filter((row) => {
    const text = searched.map(({ value }) => squeeze(String(value?.(row) ?? ""))).join(" ");
    return typed.every((word) => text.includes(word));
  });
}

/** Run together, so that "ab123cd" finds "AB-123-CD". */
const squeeze = (text: string) => wordsOf(text).join("");

/** `chosen` gives the choice in a column's filter, or an empty text. */
export const filterRows = <Row>(rows: Row[], columns: Column<Row>[], chosen: (id: string) => string): Row[] =>
  columns.reduce((kept, { id, facet }) => {
    const choice = facet && chosen(id);
    return choice ? kept.filter((row) => String(facet(row)) === choice) : kept;
  }, rows);

/** A column's choices among these rows, each with its count, the most frequent first. */
export function facetOptions<Row>(rows: Row[], { facet, value }: Column<Row>): Filter["options"] {
  const options = new Map<string, { value: string; label: string; count: number }>();
  for (const row of rows) {
    const choice = String(facet?.(row) ?? "");
    if (!choice) continue;
    const option = options.get(choice) ?? { value: choice, label: String(value?.(row) ?? choice), count: 0 };
    option.count++;
    options.set(choice, option);
  }
  return [...options.values()].sort((one, other) => other.count - one.count);
}

/** Empty cells come last in both directions, and ties keep the server's order. */
export function sortRows<Row>(rows: Row[], columns: Column<Row>[], sort: Sort | undefined, culture: string) {
  const { value, kind } = columns.find(({ id }) => id === sort?.id) ?? {};
  if (!sort || !value) return rows;
  const { compare } = new Intl.Collator(culture, { numeric: true, sensitivity: "base" });
  const keyOf = (cell: CellValue) => (kind === "date" && cell ? new Date(cell).getTime() : (cell ?? ""));
  return rows
    .map((row) => ({ row, key: keyOf(value(row)) }))
    .sort(({ key: one }, { key: other }) => {
      if (one === "" || other === "") return Number(one === "") - Number(other === "");
      const areNumbers = typeof one === "number" && typeof other === "number";
      return (areNumbers ? one - other : compare(String(one), String(other))) * (sort.descending ? -1 : 1);
    })
    .map(({ row }) => row);
}

export const sumEuros = (amounts: number[]): number =>
  toEuros(amounts.reduce((cents, euros) => cents + toCents(euros), 0));

export const totalsOf = <Row>(rows: Row[], columns: Column<Row>[]): Record<string, number> =>
  Object.fromEntries(
    columns
      .filter(({ summed }) => summed)
      .map(({ id, value }) => [id, sumEuros(rows.map((row) => Number(value?.(row) ?? 0)))]),
  );
