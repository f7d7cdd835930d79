import { useSearchParams } from "react-router";
import { positiveInteger } from "@/lib/paths";

export interface Sort {
  /** A column's id. */
  id: string;
  descending: boolean;
}

export interface ViewOptions {
  /** Goes before each parameter's name, for a second table on a page. */
  prefix?: string;
  /** The order while the address names none. */
  defaultSort?: Sort;
}

const PAGE_SIZE = 50;

export const sortToText = ({ id, descending }: Sort): string => (descending ? `-${id}` : id);

export const sortFromText = (text: string): Sort | undefined =>
  text ? { id: text.replace(/^-/, ""), descending: text.startsWith("-") } : undefined;

/** What the address says of a table: its search, order, page and open row. */
export function useTableView({ prefix = "", defaultSort }: ViewOptions = {}) {
  const [params, setParams] = useSearchParams();
  const names = { q: `${prefix}q`, sort: `${prefix}tri`, page: `${prefix}page`, open: `${prefix}detail` };
  const read = (name: string) => params.get(name) ?? "";
  const page = positiveInteger(read(names.page)) ?? 1;

  function write(changes: Record<string, string>, { replace = false, scrolls = false } = {}) {
    // The address is ahead of `params` while the last change is being drawn.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace, preventScrollReset: !scrolls });
  }
  const fromStart = { [names.page]: "", [names.open]: "" };
  const q = read(names.q).slice(0, 100);

  return {
    prefix,
    q,
    sort: sortFromText(read(names.sort)) ?? defaultSort,
    hasDefaultSort: defaultSort !== undefined,
    page,
    paging: { take: PAGE_SIZE, skip: (page - 1) * PAGE_SIZE },
    openKey: read(names.open),
    /** A filter's parameter, empty if absent. */
    filter: read,
    // A search that is typed in several goes is one step for Back.
    setSearch: (text: string) => write({ ...fromStart, [names.q]: text }, { replace: q !== "" }),
    setFilter: (name: string, value: string) => write({ ...fromStart, [name]: value }),
    clear: (filters: string[]) =>
      write({ ...fromStart, ...Object.fromEntries([names.q, ...filters].map((name) => [name, ""])) }),
    setSort: (sort: Sort | undefined) => write({ ...fromStart, [names.sort]: sort ? sortToText(sort) : "" }),
    setPage: (to: number, { replace = false } = {}) =>
      write({ ...fromStart, [names.page]: to > 1 ? String(to) : "" }, { replace, scrolls: !prefix }),
    open: (key: string) => write({ [names.open]: key }, { replace: true }),
  };
}

export type TableView = ReturnType<typeof useTableView>;
