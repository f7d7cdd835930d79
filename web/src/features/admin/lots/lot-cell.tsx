import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import layout from "@/ui/console/console.module.css";
import { Picture } from "@/ui/picture";
import { VehicleFacts } from "@/ui/vehicle-facts";
import styles from "../admin.module.css";
import type { BoardRow } from "../models";

/** The lot opens in another tab, which keeps the list's selection. */
export function LotCell({ row: { card, reference } }: { row: BoardRow }) {
  const { t } = useTranslation();
  return (
    <div className={styles.lot}>
      <Picture src={card.productImageSmallSizeUrl} alt="" loading="lazy" />
      <div className={layout.lines}>
        <Link to={card.productPageUrl} target="_blank">
          {card.productName}
        </Link>
        <VehicleFacts vehicle={card.vehicle} />
        <p className={layout.note}>
          {[card.sellerName, t("admin::lotNumber", { id: card.productId }), reference]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
    </div>
  );
}
