import { useTranslation } from "react-i18next";
import { costOf } from "@/features/bidding/public/cost";
import { Countdown } from "@/features/catalogue/public/countdown";
import { SaleBadge } from "@/features/catalogue/public/sale-badge";
import { priceLabel } from "@/features/catalogue/public/sale-labels";
import { SaleMilestone } from "@/features/catalogue/public/sale-milestone";
import type { Product, SaleState } from "@/lib/api/models";
import { useSale } from "@/live/use-sale";
import { useSalePhase } from "@/live/use-sale-phase";
import { Price } from "@/ui/price";
import styles from "./comparison-table.module.css";

// Each cell follows its own sale, so that a bid renders nothing else.

type Props = { product: Product };

const isUnsold = (sale: SaleState) => sale.status === "Finished" && sale.outcome !== "won";

export function PriceCell({ product }: Props) {
  const { t } = useTranslation();
  const sale = useSale(product.saleState);
  if (isUnsold(sale)) return t("catalogue::notAwarded");
  return (
    <>
      <Price euros={sale.currentPrice} className={styles.figure} bare />
      <p className={styles.note}>
        {sale.bidsCount > 0 ? t("sale::bids", { count: sale.bidsCount }) : t(priceLabel(sale))}
      </p>
      {sale.reserveMet === false && <p className={styles.note}>{t("reserve::notMet")}</p>}
    </>
  );
}

export function TotalCell({ product }: Props) {
  const { t } = useTranslation();
  const sale = useSale(product.saleState);
  if (isUnsold(sale)) return t("catalogue::notAwarded");
  return <Price euros={costOf(sale.currentPrice, product).total} bare />;
}

export function TimeCell({ product }: Props) {
  const { t } = useTranslation();
  const sale = useSale(product.saleState);
  const isComing = useSalePhase(sale) === "coming";
  return (
    <>
      {isComing && <p className={styles.note}>{t("sale::start")}</p>}
      <Countdown sale={sale} className={styles.countdown} />
      {sale.outcome !== "withdrawn" && (
        <p className={styles.note}>
          <SaleMilestone sale={sale} />
        </p>
      )}
      {!isComing && <SaleBadge sale={sale} />}
    </>
  );
}
