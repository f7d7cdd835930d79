import { useTranslation } from "react-i18next";
import type { HistoryRow } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { chartGeometry } from "./chart-geometry";
import styles from "./price-chart.module.css";

/** The price over time, as steps. `rows` are newest first; a single one makes no chart. */
export function PriceChart({ rows }: { rows: HistoryRow[] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [last, first] = [rows[0], rows.at(-1)];
  if (!first || !last || first === last) return null;

  const { points, ticks } = chartGeometry(rows.toReversed());
  const steps = `${points.map(({ x, y }, index) => (index === 0 ? `M${x} ${y}` : `H${x}V${y}`)).join("")}H100`;
  const label = t("history::chart", { from: formats.money(first.amount), to: formats.money(last.amount) });

  // The drawing stretches to any width, so its labels are HTML and its dots are round caps on lines of no length.
  return (
    <div className={styles.chart} role="img" aria-label={label}>
      <div className={styles.amounts}>
        {ticks.map(({ amount }) => (
          <span key={amount}>{formats.money(amount)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path className={styles.grid} d={ticks.map(({ y }) => `M0 ${y}H100`).join("")} />
        <path className={styles.area} d={`${steps}V100H0Z`} />
        <path className={styles.line} d={steps} />
        <path className={styles.dots} d={points.map(({ x, y }) => `M${x} ${y}h0`).join("")} />
      </svg>
      <div className={styles.dates}>
        <span>{formats.moment(first.date)}</span>
        <span>{formats.moment(last.date)}</span>
      </div>
    </div>
  );
}
