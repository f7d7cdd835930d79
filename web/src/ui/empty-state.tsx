import type { Icon } from "@tabler/icons-react";
import type { ReactNode } from "react";
import styles from "./empty-state.module.css";

interface Props {
  icon: Icon;
  title: string;
  /** `h1` when this is all that the page has to say. */
  titleAs?: "h1" | "p";
  text?: string;
  /** The way on. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, titleAs: Title = "p", text, children }: Props) {
  return (
    <div className={styles.state}>
      <span className={styles.icon}>
        <Icon size={28} stroke={1.6} aria-hidden />
      </span>
      <Title className={styles.title}>{title}</Title>
      {text && <p className={styles.text}>{text}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}
