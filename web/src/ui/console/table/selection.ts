import type { RowKey } from "./column";

/** The rows of `marked` are the selected ones or, when `isAll`, the exceptions among all that match. */
export interface Marks<Row, Key extends RowKey> {
  isAll: boolean;
  marked: ReadonlyMap<Key, Row>;
}

/** What a table hands to the actions on its selection. */
export type Selection<Row, Key extends RowKey> = { count: number; clear(): void } & (
  | { isAll: false; keys: Key[]; rows: Row[] }
  | { isAll: true; except: Key[] }
);

export const isSelected = <Row, Key extends RowKey>({ isAll, marked }: Marks<Row, Key>, key: Key): boolean =>
  isAll !== marked.has(key);

export function withRows<Row, Key extends RowKey>(
  { isAll, marked }: Marks<Row, Key>,
  rows: [Key, Row][],
  selected: boolean,
): Marks<Row, Key> {
  const next = new Map(marked);
  for (const [key, row] of rows) {
    if (selected === isAll) next.delete(key);
    else next.set(key, row);
  }
  return { isAll, marked: next };
}

/** The rows from the one last clicked to this one, or this one alone if the other is not on the page. */
export function rangeOf<Row, Key extends RowKey>(page: [Key, Row][], from: Key | undefined, to: Key) {
  const indexOf = (wanted: Key | undefined) => page.findIndex(([key]) => key === wanted);
  const end = indexOf(to);
  const start = indexOf(from) < 0 ? end : indexOf(from);
  return page.slice(Math.min(start, end), Math.max(start, end) + 1);
}
