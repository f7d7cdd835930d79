import { type ReactNode, useId } from "react";
import { classNames } from "@/lib/class-names";
import styles from "./card.module.css";

interface Props {
  /** Makes the card a titled section of the page. */
  title?: string;
  className?: string;
  children: ReactNode;
}

export function Card({ title, className, children }: Props) {
  const titleId = useId();
  return (
    <section className={classNames(styles.card, className)} aria-labelledby={title ? titleId : undefined}>
      {title && <h2 id={titleId}>{title}</h2>}
      {children}
    </section>
  );
}
