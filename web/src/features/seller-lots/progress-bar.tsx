import styles from "./seller-lots.module.css";

export function ProgressBar({ label, done, total }: { label: string; done: number; total: number }) {
  return (
    <div className={styles.progress}>
      <p role="status">{label}</p>
      <progress aria-label={label} value={done} max={total} />
    </div>
  );
}
