import type { Lot } from "@/lib/api/models";
import { useNarrowScreen } from "@/ui/use-narrow-screen";
import { LotCard, type LotLayout } from "./lot-card";
import styles from "./lot-grid.module.css";

/** Unless the reader has chosen, a phone gets rows, of which its screen holds several. */
export function useLotLayout(chosen: LotLayout | undefined): LotLayout {
  const narrow = useNarrowScreen();
  return chosen ?? (narrow ? "list" : "grid");
}

export function LotGrid({ lots, layout: chosen }: { lots: Lot[]; layout?: LotLayout }) {
  const layout = useLotLayout(chosen);
  return (
    <div className={styles[layout]}>
      {lots.map((lot) => (
        <LotCard key={lot.productId} lot={lot} layout={layout} />
      ))}
    </div>
  );
}
