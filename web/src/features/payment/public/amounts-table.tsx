import { useFormats } from "@/lib/i18n/use-formats";
import styles from "./amounts-table.module.css";

export interface AmountRow {
  label: string;
  euros: number;
  /** `part` is included in the row above; `sum` adds up the rows above. */
  kind?: "lead" | "part" | "sum";
}

export function AmountsTable({ rows }: { rows: (AmountRow | false)[] }) {
  const formats = useFormats();
  return (
    <table className={styles.table}>
      <tbody>
        {rows.map(
          (row) =>
            row && (
              <tr key={row.label} className={row.kind && styles[row.kind]}>
                <th scope="row">{row.label}</th>
                <td>{formats.money(row.euros)}</td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
