import { useTranslation } from "react-i18next";
import { SaleBadge } from "@/features/catalogue/public/sale-badge";
import { useFormats } from "@/lib/i18n/use-formats";
import { useSale } from "@/live/use-sale";
import layout from "@/ui/console/console.module.css";
import { AWARD_STATUSES, STAGES, StatusBadge } from "@/ui/console/status-badges";
import { Price } from "@/ui/price";
import styles from "../admin.module.css";
import type { BoardRow } from "../models";

const HELD = { label: "sale::held", tone: "warning" } as const;

export const isLive = ({ progress: { stage } }: BoardRow) => stage === "coming" || stage === "running";

export function PriceCell({ row }: { row: BoardRow }) {
  const { t } = useTranslation();
  const sale = useSale(row.card.saleState, isLive(row));
  return (
    <div className={styles.figure}>
      <strong>
        <Price euros={sale.currentPrice} bare />
      </strong>
      <p className={layout.note}>{t("adminSales::bids", { number: sale.bidsCount })}</p>
    </div>
  );
}

export function StageCell({ row }: { row: BoardRow }) {
  const formats = useFormats();
  const sale = useSale(row.card.saleState, isLive(row));
  const look = row.awardStatus ? AWARD_STATUSES[row.awardStatus] : STAGES[row.progress.stage];
  return (
    <div className={styles.figure}>
      {sale.outcome && sale.outcome !== "won" ? (
        <SaleBadge sale={sale} />
      ) : (
        <StatusBadge {...(sale.isHeld ? HELD : look)} />
      )}
      <p className={layout.note}>→ {formats.shortDateTime(sale.endDate)}</p>
    </div>
  );
}
