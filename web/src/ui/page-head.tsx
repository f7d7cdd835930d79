import type { ReactNode } from "react";
import { usePageTitle } from "@/lib/use-page-title";
import styles from "./page-head.module.css";

interface Props {
  title: string;
  intro?: string;
  /** Sits at the end of the title's line. */
  children?: ReactNode;
}

/** Names the page, in its heading and in its tab. */
export function PageHead({ title, intro, children }: Props) {
  usePageTitle(title);
  return (
    <div className={styles.head}>
      <h1>{title}</h1>
      {intro && <p className={styles.intro}>{intro}</p>}
      {children}
    </div>
  );
}
