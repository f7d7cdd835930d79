import type { Lot } from "@/lib/api/models";
import { LotCard, type LotLayout } from "./lot-card";
import styles from "./lot-grid.module.css";

export function LotGrid({ lots, layout = "grid" }: { lots: Lot[]; layout?: LotLayout }) {
  return (
    <div className={styles[layout]}>
      {lots.map((lot) => (
        <LotCard key={lot.productId} lot={lot} layout={layout} />
      ))}
    </div>
  );
}
