import type { ReactNode } from "react";
import { classNames } from "@/lib/class-names";
import styles from "./column.module.css";

/** A centred page: narrow for a form, wide for reading. */
export function Column({ wide = false, children }: { wide?: boolean; children: ReactNode }) {
  return <div className={classNames(styles.column, wide && styles.wide)}>{children}</div>;
}
