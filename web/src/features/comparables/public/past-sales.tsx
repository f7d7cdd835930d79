import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import type { Comparables } from "../api/comparables";
import styles from "../comparables.module.css";
import { PriceRange } from "../price-range";
import { SoldLot } from "../sold-lot";

interface Props {
  comparables: Comparables;
  rowsAtFirst: number;
  /** Opens each lot in another tab, which keeps a form as it was typed. */
  inNewTab?: boolean;
}

/** What like lots sold for: the range, and the lots that it counts. */
export function PastSales({ comparables, rowsAtFirst, inNewTab = false }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [expanded, setExpanded] = useState(false);
  const { count, lots } = comparables;
  const shown = expanded ? lots : lots.slice(0, rowsAtFirst);

  return (
    <div className={styles.sales}>
      <PriceRange comparables={comparables} />
      <p className={styles.note}>{t("comparables::basis", { number: formats.number(count) })}</p>
      {shown.length > 0 && (
        <ul>
          {shown.map((lot) => (
            <SoldLot key={lot.productId} lot={lot} inNewTab={inNewTab} />
          ))}
        </ul>
      )}
      {lots.length > rowsAtFirst && (
        <Button variant="light" size="small" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {t(expanded ? "history::less" : "comparables::all")}
        </Button>
      )}
    </div>
  );
}
