import { IconArrowRight } from "@tabler/icons-react";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import styles from "./block.module.css";

interface Props {
  title: string;
  /** Sits beside the title. */
  note?: ReactNode;
  /** Where all of what the block samples can be seen. */
  seeAll?: string;
  children: ReactNode;
}

export function Block({ title, note, seeAll, children }: Props) {
  const { t } = useTranslation();
  const titleId = useId();
  return (
    <section className={styles.block} aria-labelledby={titleId}>
      <div className={styles.head}>
        <div className={styles.title}>
          <h2 id={titleId}>{title}</h2>
          {note}
        </div>
        {seeAll && (
          <Link to={seeAll} aria-describedby={titleId}>
            {t("home::seeAll")}
            <IconArrowRight size={18} aria-hidden />
          </Link>
        )}
      </div>
      {children}
    </section>
  );
}
