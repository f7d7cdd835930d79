import { IconBuildingBank, IconMapPin } from "@tabler/icons-react";
import { useInView } from "framer-motion";
import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { FavoriteButton } from "@/features/favorites/public/favorite-button";
import type { Lot } from "@/lib/api/models";
import { classNames } from "@/lib/class-names";
import { useSale } from "@/live/use-sale";
import { useSalePhase } from "@/live/use-sale-phase";
import { Badge } from "@/ui/badge";
import { Picture } from "@/ui/picture";
import { Price } from "@/ui/price";
import { LotFacts } from "../lot-facts";
import { CompareButton } from "./compare-button";
import { Countdown } from "./countdown";
import styles from "./lot-card.module.css";
import { SaleBadge } from "./sale-badge";
import { milestone, priceLabel } from "./sale-labels";
import { SaleMilestone } from "./sale-milestone";

export type LotLayout = "grid" | "list";

/** Far enough for a card to be brought up to date before it is seen. */
const NEAR_THE_SCREEN = { margin: "200px" } as const;

interface Props {
  lot: Lot;
  /** Takes two columns of its grid, except on a phone. */
  wide?: boolean;
  layout?: LotLayout;
}

/** Live for as long as it is on screen. */
export function LotCard({ lot, wide = false, layout = "grid" }: Props) {
  const { t } = useTranslation();
  const card = useRef<HTMLElement>(null);
  const sale = useSale(lot.saleState, useInView(card, NEAR_THE_SCREEN));
  const next = milestone(sale, useSalePhase(sale));
  // The sale may have ended since the card was served.
  const hidePrice = lot.hidePrice || (sale.status === "Finished" && sale.outcome !== "won");
  const bids = t("sale::bids", { count: sale.bidsCount });

  return (
    <article
      ref={card}
      className={classNames(styles.card, layout === "list" ? styles.list : wide && styles.wide)}
    >
      <div className={styles.picture}>
        <Picture className={styles.image} src={lot.productImageMediumSizeUrl} alt="" loading="lazy" />
        {/* Only the look of a button: the whole card is the link already. */}
        <span className={styles.discover} aria-hidden>
          {t("catalogue::discover")}
        </span>
        <div className={styles.badges}>
          {wide && lot.productIsFlagship && <Badge tone="dark">{t("catalogue::flagship")}</Badge>}
          {lot.productIsPro && <Badge tone="pros">{t("sale::pros")}</Badge>}
          {lot.productIsPrivate && <Badge tone="dark">{t("lotNotice::private")}</Badge>}
          <SaleBadge sale={sale} />
        </div>
      </div>
      <div className={styles.about}>
        <h3 className={styles.name}>
          <Link to={lot.productPageUrl}>{lot.productName}</Link>
        </h3>
        <LotFacts lot={lot} className={styles.facts} />
        <p className={styles.origin}>
          {lot.city && (
            <>
              <IconMapPin size={14} aria-hidden />
              <span className={styles.place}>
                <span>{lot.departmentCode ? `${lot.city} (${lot.departmentCode})` : lot.city}</span>
                {lot.distanceKm !== null && <b>{t("catalogue::distance", { km: lot.distanceKm })}</b>}
              </span>
            </>
          )}
          <IconBuildingBank size={14} aria-hidden />
          <span>{lot.sellerName}</span>
        </p>
      </div>
      <dl className={styles.figures}>
        {hidePrice ? (
          <div>
            <dt>{t("catalogue::result")}</dt>
            <dd className={styles.noPrice}>{t("catalogue::notAwarded")}</dd>
            <dd className={styles.note}>{bids}</dd>
          </div>
        ) : (
          <div>
            <dt>{t(priceLabel(sale))}</dt>
            <dd className={styles.price}>
              <Price euros={sale.currentPrice} bare />
            </dd>
            <dd className={styles.note}>
              {t("price::taxIncluded")} · {bids}
            </dd>
          </div>
        )}
        <div>
          <dt>{t(next.label)}</dt>
          <dd className={styles.countdown}>
            <Countdown sale={sale} />
          </dd>
          {sale.outcome !== "withdrawn" && (
            <dd className={styles.note}>
              <SaleMilestone sale={sale} />
            </dd>
          )}
        </div>
      </dl>
      {sale.status === "Finished" && (
        <Link className={styles.similar} to={lot.seeMoreUrl}>
          {t("catalogue::similar")}
        </Link>
      )}
      <FavoriteButton
        className={styles.favorite}
        productId={lot.productId}
        name={lot.productName}
        vehicle={lot.vehicle}
        imageUrl={lot.productImageSmallSizeUrl}
      />
      <CompareButton className={styles.compare} productId={lot.productId} name={lot.productName} />
    </article>
  );
}
