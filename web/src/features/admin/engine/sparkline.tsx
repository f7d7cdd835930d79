import { KEPT_SAMPLES } from "../api/engine";
import styles from "./engine.module.css";

const HEIGHT = 20;

/** From zero to the highest value, with the newest at the right edge. */
export function Sparkline({ values }: { values: number[] }) {
  const highest = Math.max(...values) || 1;
  const points = values.map(
    (value, index) => `${KEPT_SAMPLES - values.length + index + 1},${HEIGHT * (1 - value / highest)}`,
  );
  return (
    <svg
      className={styles.sparkline}
      viewBox={`1 0 ${KEPT_SAMPLES - 1} ${HEIGHT}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <polyline points={points.join(" ")} vectorEffect="non-scaling-stroke" />
    </svg>
  );
}
