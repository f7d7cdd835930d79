import { IconChevronUp, IconClockPlus, IconLink } from "@tabler/icons-react";
import { memo, useEffect, useEffectEvent, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { InlineBid } from "@/features/bidding/public/inline-bid";
import { RowStanding } from "@/features/bidding/public/row-standing";
import { isLeading, standingOf } from "@/features/bidding/public/standing";
import { useExtensionTitle } from "@/features/bidding/public/use-extension-title";
import { Countdown } from "@/features/catalogue/public/countdown";
import { SaleBadge } from "@/features/catalogue/public/sale-badge";
import { milestone, priceLabel } from "@/features/catalogue/public/sale-labels";
import { SaleMilestone } from "@/features/catalogue/public/sale-milestone";
import { FavoriteButton } from "@/features/favorites/public/favorite-button";
import type { Bidder, DayLot, SaleState } from "@/lib/api/models";
import { classNames } from "@/lib/class-names";
import { useSale } from "@/live/use-sale";
import { useSalePhase } from "@/live/use-sale-phase";
import { Badge } from "@/ui/badge";
import { Button, ButtonLink } from "@/ui/button";
import { Picture } from "@/ui/picture";
import { Price } from "@/ui/price";
import { VehicleFacts } from "@/ui/vehicle-facts";
import type { Sequel } from "./api/sequels";
import styles from "./lot-row.module.css";
import { SequelBadge } from "./sequel-badge";

interface Props {
  lot: DayLot;
  bidder: Bidder | undefined;
  sequel?: Sequel;
  /** Larger, for the lot whose turn it is. */
  featured?: boolean;
  open: boolean;
  /** Null in a preview, which takes no bids. */
  onOpen: ((productId: number | null) => void) | null;
  onExtended?(lot: DayLot, endDate: string): void;
}

const reveal = (form: HTMLElement | null) => form?.scrollIntoView({ block: "nearest" });

/** One lot of a sale day, kept live, which opens for a bid in place. */
export const LotRow = memo(function LotRow({
  lot,
  bidder,
  sequel,
  featured,
  open,
  onOpen,
  onExtended,
}: Props) {
  const { t } = useTranslation();
  const nameId = useId();
  const extensionTitle = useExtensionTitle();
  const { card } = lot;
  const sale = useSale(card.saleState);
  const phase = useSalePhase(sale);
  const standing = standingOf(sale, bidder);
  const isExtended = useExtension(sale, () => onExtended?.(lot, sale.endDate));
  const takesBids = phase === "open" || phase === "ending" || phase === "closing";
  const isUnsold = sale.outcome !== null && sale.outcome !== "won";
  const action = isLeading(standing) ? "myBids::changeMaximum" : "bid::submit";

  return (
    <article
      className={classNames(styles.row, featured && styles.featured, standing === "outbid" && styles.outbid)}
      aria-labelledby={nameId}
    >
      <div className={styles.line}>
        <Picture
          src={featured ? card.productImageMediumSizeUrl : card.productImageSmallSizeUrl}
          alt=""
          loading="lazy"
          className={styles.picture}
        />
        <div className={styles.lot}>
          <h3 id={nameId}>
            <span className={styles.number}>{t("dayLot::number", { number: lot.number })}</span>{" "}
            <Link to={card.productPageUrl}>{card.productName}</Link>
          </h3>
          <VehicleFacts vehicle={card.vehicle} />
        </div>
        <div className={styles.marks}>
          {card.city && <span>{card.city}</span>}
          {card.productIsPrivate && <Badge tone="dark">{t("lotNotice::private")}</Badge>}
          {card.productIsPro && <Badge tone="pros">{t("sale::pros")}</Badge>}
          {lot.linkId !== null && (
            <span className={styles.mark}>
              <IconLink size={14} aria-hidden />
              {t("dayLot::linked")}
            </span>
          )}
          {sequel ? (
            <SequelBadge sequel={sequel} />
          ) : standing === "none" ? (
            <SaleBadge sale={sale} />
          ) : (
            <RowStanding sale={sale} standing={standing} maximum={bidder?.maximum ?? null} />
          )}
          {isExtended && (
            <span className={classNames(styles.mark, styles.extended)}>
              <IconClockPlus size={14} aria-hidden />
              {extensionTitle(sale.endDate)}
            </span>
          )}
        </div>
        <div className={styles.favorite}>
          <FavoriteButton
            productId={card.productId}
            name={card.productName}
            vehicle={card.vehicle}
            imageUrl={card.productImageSmallSizeUrl}
          />
        </div>
        <div className={styles.figures}>
          <div className={styles.price}>
            {isUnsold ? (
              sequel !== "sold" && t("catalogue::notAwarded")
            ) : (
              <>
                <span className="visually-hidden">{t(priceLabel(sale))}</span>
                <Price euros={sale.currentPrice} className={styles.figure} bare />
                <p>
                  {t("price::taxIncluded")} ·{" "}
                  <span className={styles.bids}>{t("sale::bids", { count: sale.bidsCount })}</span>
                </p>
              </>
            )}
          </div>
          <div className={styles.time}>
            <span className="visually-hidden">{t(milestone(sale, phase).label)}</span>
            <Countdown sale={sale} className={styles.figure} />
            {sale.outcome !== "withdrawn" && <SaleMilestone sale={sale} />}
          </div>
          {sequel === "offers" && !open && (
            <ButtonLink
              className={styles.action}
              variant="light"
              size="small"
              to={card.productPageUrl}
              aria-describedby={nameId}
            >
              {t("unsoldLot::make")}
            </ButtonLink>
          )}
          {onOpen && (takesBids || open) && (
            <Button
              className={styles.action}
              variant={
                !open && (standing === "outbid" || (featured && !isLeading(standing))) ? "electric" : "light"
              }
              size="small"
              aria-expanded={open}
              aria-describedby={nameId}
              onClick={() => onOpen(open ? null : card.productId)}
            >
              {t(open ? "action::close" : action)}
              {open && <IconChevronUp size={16} aria-hidden />}
            </Button>
          )}
        </div>
      </div>
      {open && (
        <div ref={reveal} className={styles.bid}>
          <InlineBid sale={sale} served={bidder} />
        </div>
      )}
    </article>
  );
});

/** Whether a running sale ends later than the row has shown before. `onExtended` hears of each new end. */
function useExtension(sale: SaleState, onExtended: () => void): boolean {
  const endMs = Date.parse(sale.endDate);
  const [earliestMs, setEarliestMs] = useState(endMs);
  if (endMs < earliestMs) setEarliestMs(endMs);
  const extendedToMs = endMs > earliestMs && sale.status !== "Finished" && !sale.isHeld ? endMs : null;

  const tell = useEffectEvent(onExtended);
  useEffect(() => {
    if (extendedToMs !== null) tell();
  }, [extendedToMs]);
  return extendedToMs !== null;
}
