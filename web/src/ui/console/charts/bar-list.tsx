import type { Key, ReactNode } from "react";
import styles from "./bar-list.module.css";
import { lengthOf } from "./scale";

export interface Bar {
  key: Key;
  label: ReactNode;
  value: number;
  /** The value, in words. */
  figure: string;
  /** Stands beside the figure. */
  note?: string;
}

/** A list of figures, each over a bar that compares it with the greatest. */
export function BarList({ bars }: { bars: Bar[] }) {
  const greatest = Math.max(...bars.map(({ value }) => value));
  const widest = Math.max(...bars.map(({ figure }) => figure.length));
  return (
    <ul className={styles.list}>
      {bars.map(({ key, label, value, figure, note }) => (
        <li key={key}>
          <span className={styles.label}>{label}</span>{" "}
          <span className={styles.figures}>
            <strong style={{ minWidth: `${widest}ch` }}>{figure}</strong> {note}
          </span>
          <span className={styles.track}>
            <span style={{ width: lengthOf(value, greatest) }} />
          </span>
        </li>
      ))}
    </ul>
  );
}
