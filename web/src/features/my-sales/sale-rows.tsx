import { type ReactNode, useId } from "react";
import type { MySale, Purchase } from "@/lib/api/models";
import { idOf, purchaseOf } from "./desk-rows";
import styles from "./my-sales.module.css";
import { SaleRow } from "./sale-row";

interface Props<Row> {
  title: string;
  /** For a list that the page has named already. */
  titleHidden?: boolean;
  rows: Row[];
  purchases?: Purchase[];
  /** What to show under a row. */
  footerOf?(purchase: Purchase | undefined, row: Row): ReactNode;
}

export function SaleRows<Row extends MySale>({
  title,
  titleHidden = false,
  rows,
  purchases,
  footerOf,
}: Props<Row>) {
  const titleId = useId();
  if (rows.length === 0) return null;
  return (
    <section aria-labelledby={titleId}>
      <h2 id={titleId} className={titleHidden ? "visually-hidden" : styles.subtitle}>
        {title}
      </h2>
      <div className={styles.rows}>
        {rows.map((row) => {
          const purchase = purchaseOf(row, purchases);
          return <SaleRow key={idOf(row)} row={row} purchase={purchase} footer={footerOf?.(purchase, row)} />;
        })}
      </div>
    </section>
  );
}
