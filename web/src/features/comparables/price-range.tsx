import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import type { Comparables } from "./api/comparables";
import styles from "./comparables.module.css";

/** The three figures, above a line on which each sale is a dot. */
export function PriceRange({ comparables: { lowest, median, highest, lots } }: { comparables: Comparables }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const at = (euros: number) => ({ left: `${((euros - lowest) / (highest - lowest)) * 100}%` });

  return (
    <div>
      <dl className={styles.figures}>
        <div>
          <dt>{t("comparables::lowest")}</dt>
          <dd>{money(lowest)}</dd>
        </div>
        <div className={styles.median}>
          <dt>{t("comparables::median")}</dt>
          <dd>{money(median)}</dd>
        </div>
        <div>
          <dt>{t("comparables::highest")}</dt>
          <dd>{money(highest)}</dd>
        </div>
      </dl>
      {highest > lowest && (
        <div className={styles.line} aria-hidden>
          {lots.map(({ productId, saleState }) => (
            <span key={productId} className={styles.dot} style={at(saleState.currentPrice)} />
          ))}
          <span className={styles.tick} style={at(median)} />
        </div>
      )}
    </div>
  );
}
