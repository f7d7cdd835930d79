import { useTranslation } from "react-i18next";
import { Countdown } from "@/features/catalogue/public/countdown";
import { SaleBadge } from "@/features/catalogue/public/sale-badge";
import { milestone, priceLabel } from "@/features/catalogue/public/sale-labels";
import type { Product, SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { LiveIndicator } from "@/live/live-indicator";
import { useSalePhase } from "@/live/use-sale-phase";
import { Badge } from "@/ui/badge";
import { Price } from "@/ui/price";
import styles from "./sale-figures.module.css";

/** What anyone may know of a sale: its time, its price and its reserve. */
export function SaleFigures({ sale, legalMode }: { sale: SaleState; legalMode: Product["legalMode"] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const next = milestone(sale, useSalePhase(sale));
  const label = priceLabel(sale);
  const price = label === "price::final" && legalMode === "public_auction" ? "price::knockedDown" : label;

  return (
    <>
      <div className={styles.block}>
        <div className={styles.line}>
          <p>{t(next.label)}</p>
          <LiveIndicator />
        </div>
        <div className={styles.line}>
          <Countdown sale={sale} className={styles.countdown} />
          <SaleBadge sale={sale} />
        </div>
        {sale.outcome !== "withdrawn" && !sale.isHeld && (
          <time dateTime={next.date}>{formats.dateTime(next.date)}</time>
        )}
      </div>
      <div className={styles.block}>
        <div className={styles.line}>
          <p>{t(price)}</p>
          <p>{t("sale::bids", { count: sale.bidsCount })}</p>
        </div>
        <div className={styles.line}>
          <Price euros={sale.currentPrice} className={styles.price} />
          {sale.reserveMet === null ? (
            <Badge>{t("reserve::none")}</Badge>
          ) : (
            <Badge>{t(sale.reserveMet ? "reserve::met" : "reserve::notMet")}</Badge>
          )}
        </div>
        {sale.reservePrice !== null && (
          <p>{t("reserve::price", { amount: formats.money(sale.reservePrice) })}</p>
        )}
      </div>
    </>
  );
}
