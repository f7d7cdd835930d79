import { useRef, useState } from "react";
import type { RowKey } from "./column";
import { isSelected, type Marks, rangeOf, type Selection, withRows } from "./selection";

interface Options<Row, Key> {
  /** Stands for the search and the filters. The selection ends when it changes, and outlives a page or a sort. */
  scope: string;
  rowKey(row: Row): Key;
  page: Row[];
  total: number;
  /** Every row that matches, where the browser has them all. A row that leaves them leaves the selection. */
  matching?: Row[];
}

export function useSelection<Row, Key extends RowKey>(options: Options<Row, Key>) {
  const { scope, rowKey, total, matching } = options;
  const none: Marks<Row, Key> = { isAll: false, marked: new Map() };
  const [state, setState] = useState({ scope, marks: none });
  if (state.scope !== scope) setState({ scope, marks: none });
  const lastClicked = useRef<Key>(undefined);

  const { marks } = state;
  const set = (next: Marks<Row, Key>) => setState({ scope, marks: next });
  const has = (row: Row) => isSelected(marks, rowKey(row));
  const page = options.page.map((row): [Key, Row] => [rowKey(row), row]);
  const selectedOnPage = options.page.filter(has).length;
  const isPageSelected = page.length > 0 && selectedOnPage === page.length;
  const clear = () => set(none);

  function describe(): Selection<Row, Key> {
    if (marks.isAll) {
      const except = [...marks.marked.keys()];
      return { isAll: true, except, count: Math.max(0, total - except.length), clear };
    }
    const rows = matching?.filter(has) ?? [...marks.marked.values()];
    return { isAll: false, rows, keys: rows.map(rowKey), count: rows.length, clear };
  }

  return {
    selection: describe(),
    has,
    isPageSelected,
    isPagePartlySelected: selectedOnPage > 0 && !isPageSelected,
    toggle(row: Row, asRange: boolean) {
      const key = rowKey(row);
      set(withRows(marks, rangeOf(page, asRange ? lastClicked.current : undefined, key), !has(row)));
      lastClicked.current = key;
    },
    togglePage: () => set(isPageSelected && marks.isAll ? none : withRows(marks, page, !isPageSelected)),
    // Loaded rows are named one by one, so that a row which arrives later is not acted on unseen.
    selectAll: () => set({ isAll: !matching, marked: new Map(matching?.map((row) => [rowKey(row), row])) }),
  };
}

export type Selector<Row, Key extends RowKey> = ReturnType<typeof useSelection<Row, Key>>;
