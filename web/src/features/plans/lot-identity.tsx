import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { Countdown } from "@/features/catalogue/public/countdown";
import { milestone, priceLabel } from "@/features/catalogue/public/sale-labels";
import type { Lot } from "@/lib/api/models";
import { useSale } from "@/live/use-sale";
import { useSalePhase } from "@/live/use-sale-phase";
import { Picture } from "@/ui/picture";
import { Price } from "@/ui/price";
import { VehicleFacts } from "@/ui/vehicle-facts";
import styles from "./lot-identity.module.css";

/** What tells a lot from its like, with its live price and countdown. `id` is given to its name and facts. */
export function LotIdentity({ lot, id }: { lot: Lot; id: string }) {
  const { t } = useTranslation();
  const sale = useSale(lot.saleState);
  const phase = useSalePhase(sale);
  const next = milestone(sale, phase);
  const hidePrice = lot.hidePrice || (phase === "finished" && sale.outcome !== "won");

  return (
    <div className={styles.lot}>
      <Picture src={lot.productImageSmallSizeUrl} alt="" loading="lazy" className={styles.picture} />
      <div id={id} className={styles.name}>
        <h3>
          <Link to={lot.productPageUrl}>{lot.productName}</Link>
        </h3>
        {lot.vehicle ? <VehicleFacts vehicle={lot.vehicle} /> : <p>{lot.city ?? lot.sellerName}</p>}
      </div>
      <p className={styles.sale}>
        {!hidePrice && (
          <span>
            <span className="visually-hidden">{t(priceLabel(sale))}</span>
            <Price euros={sale.currentPrice} bare />
          </span>
        )}
        <span>
          <span className={phase === "coming" ? undefined : "visually-hidden"}>{t(next.label)} </span>
          <Countdown sale={sale} />
        </span>
      </p>
    </div>
  );
}
