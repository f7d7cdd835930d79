import { type ReactNode, useId } from "react";
import { useSearchParams } from "react-router";
import { positiveInteger } from "@/lib/paths";
import { Pagination } from "@/ui/pagination";
import styles from "./rows.module.css";

const PAGE_SIZE = 10;

interface Props<Row> {
  title: string;
  /** The name of this list's page number in the address. */
  parameter: string;
  rows: Row[];
  children(row: Row): ReactNode;
}

export function PagedRows<Row>({ title, parameter, rows, children }: Props<Row>) {
  const titleId = useId();
  const [query, setQuery] = useSearchParams();
  if (rows.length === 0) return null;
  const pages = Math.ceil(rows.length / PAGE_SIZE);
  const page = Math.min(pages, positiveInteger(query.get(parameter)) ?? 1);
  const turn = (next: number) => setQuery({ ...Object.fromEntries(query), [parameter]: String(next) });

  return (
    <section aria-labelledby={titleId}>
      <h2 id={titleId} className={styles.title}>
        {title}
      </h2>
      <div className={styles.rows}>{rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(children)}</div>
      {pages > 1 && <Pagination page={page} pages={pages} onChange={turn} />}
    </section>
  );
}
