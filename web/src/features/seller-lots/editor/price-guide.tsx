import { useId } from "react";
import { useTranslation } from "react-i18next";
import { type LotClues, useDraftComparables } from "@/features/comparables/api/comparables";
import { PastSales } from "@/features/comparables/public/past-sales";
import { useFormats } from "@/lib/i18n/use-formats";
import { useDebounced } from "@/lib/use-debounced";
import styles from "./editor.module.css";
import type { ListingValues } from "./listing-values";
import { lotClues } from "./lot-clues";

const TYPING_PAUSE_MS = 400;

/** What like lots sold for, following the description as it is typed. */
export function PriceGuide({ values, productId }: { values: ListingValues; productId: number | undefined }) {
  const { t } = useTranslation();
  const titleId = useId();
  const { culture } = useFormats();
  // As text, since the values are a new object at each render and would never seem to settle.
  const typed = useDebounced(JSON.stringify(lotClues(values, culture) ?? null), TYPING_PAUSE_MS);
  const clues: LotClues | null = JSON.parse(typed);
  const comparables = useDraftComparables(clues ? { ...clues, exceptProductId: productId } : undefined);
  if (!comparables) return null;

  return (
    <section className={styles.guide} aria-labelledby={titleId}>
      <h3 id={titleId}>{t("comparables::title")}</h3>
      <PastSales comparables={comparables} rowsAtFirst={0} inNewTab />
    </section>
  );
}
