import type { Icon } from "@tabler/icons-react";
import styles from "./seller-lots.module.css";

interface Props {
  icon: Icon;
  label: string;
  /** Unlike `disabled`, it keeps the focus. */
  idle?: boolean;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, idle, onClick }: Props) {
  return (
    <button
      type="button"
      className={styles.iconButton}
      aria-label={label}
      title={label}
      aria-disabled={idle}
      onClick={idle ? undefined : onClick}
    >
      <Icon size={18} aria-hidden />
    </button>
  );
}
