import { IconChevronDown } from "@tabler/icons-react";
import { type ReactNode, useId, useState } from "react";
import styles from "./filters.module.css";

interface Props {
  title: string;
  /** At first only: from then on the visitor decides. */
  folded?: boolean;
  children: ReactNode;
}

export function FilterGroup({ title, folded = false, children }: Props) {
  const titleId = useId();
  const [open] = useState(!folded);
  return (
    <details className={styles.group} open={open} aria-labelledby={titleId}>
      <summary id={titleId}>
        {title}
        <IconChevronDown size={18} aria-hidden />
      </summary>
      <div className={styles.controls}>{children}</div>
    </details>
  );
}
