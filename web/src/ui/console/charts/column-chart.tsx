import styles from "./column-chart.module.css";
import { axisMarks, lengthOf } from "./scale";

interface Props {
  /** Says what the picture shows. Its figures belong in a table beside it. */
  description: string;
  columns: { key: string; label: string; value: number; title: string }[];
  /** Writes a mark of the scale. */
  formatMark(value: number): string;
}

/** As many as a phone has room for. Twice as many show where there is more. */
const MOST_LABELS = 4;

/** A series over time. Labels are counted back from the last column, which always has one. */
export function ColumnChart({ description, columns, formatMark }: Props) {
  const marks = axisMarks(Math.max(0, ...columns.map(({ value }) => value)));
  const top = Math.max(...marks);
  const stride = Math.ceil(columns.length / (2 * MOST_LABELS));
  return (
    <div className={styles.chart} role="img" aria-label={description}>
      <div className={styles.marks}>
        {marks.map((mark) => (
          <span key={mark}>{formatMark(mark)}</span>
        ))}
      </div>
      <div className={styles.plot} style={{ backgroundSize: `100% ${100 / (marks.length - 1)}%` }}>
        {columns.map(({ key, label, value, title }, index) => {
          const rank = (columns.length - 1 - index) / stride;
          return (
            <div key={key} title={title}>
              <span className={styles.column} style={{ height: lengthOf(value, top) }} />
              {Number.isInteger(rank) && (
                <span className={rank % 2 ? styles.spareLabel : styles.label}>{label}</span>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
