import { useState } from "react";
import { useTranslation } from "react-i18next";
import { classNames } from "@/lib/class-names";
import { useFormats } from "@/lib/i18n/use-formats";
import styles from "./price.module.css";
import { useSlideIn } from "./use-slide-in";

interface Props {
  euros: number;
  className?: string;
  /** The caller shows the tax mention itself, for want of room on the line. */
  bare?: boolean;
}

/** A price with its tax mention, which moves when it changes. It takes its size from its parent. */
export function Price({ euros, className, bare = false }: Props) {
  const { t } = useTranslation();
  const [first] = useState(euros);
  return (
    <span className={classNames(styles.price, className)}>
      <Amount key={euros} euros={euros} moved={euros !== first} />{" "}
      {!bare && <span className={styles.tax}>{t("price::taxIncluded")}</span>}
    </span>
  );
}

function Amount({ euros, moved }: { euros: number; moved: boolean }) {
  const formats = useFormats();
  return (
    <span ref={useSlideIn(moved ? 6 : 0)} className={styles.amount} translate="no" data-testid="price">
      {formats.money(euros)}
    </span>
  );
}
