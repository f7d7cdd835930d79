import { IconChevronUp } from "@tabler/icons-react";
import { memo, type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { InlineBid } from "@/features/bidding/public/inline-bid";
import { RowStanding } from "@/features/bidding/public/row-standing";
import { isLeading, standingOf } from "@/features/bidding/public/standing";
import { CompareButton } from "@/features/catalogue/public/compare-button";
import { Countdown } from "@/features/catalogue/public/countdown";
import { milestone, priceLabel } from "@/features/catalogue/public/sale-labels";
import { SaleMilestone } from "@/features/catalogue/public/sale-milestone";
import { FavoriteButton } from "@/features/favorites/public/favorite-button";
import { awardStep, fellThrough, isGranted } from "@/features/payment/public/award-steps";
import type { MySale, Purchase } from "@/lib/api/models";
import { classNames } from "@/lib/class-names";
import { paths } from "@/lib/paths";
import { useSale } from "@/live/use-sale";
import { useSalePhase } from "@/live/use-sale-phase";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Picture } from "@/ui/picture";
import { Price } from "@/ui/price";
import { VehicleFacts } from "@/ui/vehicle-facts";
import styles from "./sale-row.module.css";

interface Props {
  row: MySale;
  purchase?: Purchase;
  footer?: ReactNode;
}

const reveal = (form: HTMLElement | null) => form?.scrollIntoView({ block: "nearest" });

/** One lot of a bidder's list, kept live, which opens for him to bid in place. */
export const SaleRow = memo(function SaleRow({ row, purchase, footer }: Props) {
  const { t } = useTranslation();
  const nameId = useId();
  const [open, setOpen] = useState(false);
  const lot = row.saleCardModel;
  const sale = useSale(row.saleState);
  const phase = useSalePhase(sale);
  const standing = standingOf(sale, row.standing);
  const next = milestone(sale, phase);
  const action = isLeading(standing) ? "myBids::changeMaximum" : "bid::submit";
  // A runner-up buys at his own price, of which the sale knows nothing.
  const bought = purchase && isGranted(purchase.status) ? purchase : undefined;
  const award = purchase?.status ?? row.awardStatus;
  const canOpen = phase !== "finished" && phase !== "coming" && phase !== "held";

  return (
    <article
      className={classNames(styles.row, standing === "outbid" && styles.outbid)}
      aria-labelledby={nameId}
    >
      <div className={styles.line}>
        <Picture src={lot.productImageSmallSizeUrl} alt="" loading="lazy" className={styles.picture} />
        <div className={styles.lot}>
          <h3 id={nameId}>
            <Link to={lot.productPageUrl}>{lot.productName}</Link>
          </h3>
          <VehicleFacts vehicle={lot.vehicle} />
          <p>{[lot.sellerName, lot.city].filter(Boolean).join(" · ")}</p>
        </div>
        <div className={styles.price}>
          <span className="visually-hidden">{t(priceLabel(sale))}</span>
          <Price euros={bought?.cost.price ?? sale.currentPrice} className={styles.figure} bare />
          <p>
            {t("price::taxIncluded")} · {t("sale::bids", { count: sale.bidsCount })}
          </p>
        </div>
        <div className={styles.time}>
          <span className="visually-hidden">{t(next.label)}</span>
          <Countdown sale={sale} className={styles.figure} />
          {sale.outcome !== "withdrawn" && <SaleMilestone sale={sale} />}
        </div>
        <div className={styles.standing}>
          {award && isGranted(award) ? (
            <Badge tone="good">{t("myBids::won")}</Badge>
          ) : award && fellThrough(award) ? (
            <Badge tone={awardStep({ status: award }).tone}>{t(awardStep({ status: award }).label)}</Badge>
          ) : (
            <RowStanding sale={sale} standing={standing} maximum={row.standing.maximum} />
          )}
          {row.standing.planId && <Link to={paths.plan(row.standing.planId)}>{t("planNote::see")}</Link>}
        </div>
        {(canOpen || open) && (
          <Button
            className={styles.action}
            variant={standing === "outbid" && !open ? "electric" : "light"}
            size="small"
            aria-expanded={open}
            aria-describedby={nameId}
            onClick={() => setOpen(!open)}
          >
            {t(open ? "action::close" : action)}
            {open && <IconChevronUp size={16} aria-hidden />}
          </Button>
        )}
        <div className={styles.favorite}>
          <FavoriteButton
            productId={lot.productId}
            name={lot.productName}
            vehicle={lot.vehicle}
            imageUrl={lot.productImageSmallSizeUrl}
          />
          <CompareButton productId={lot.productId} name={lot.productName} />
        </div>
      </div>
      {footer && <div className={styles.footer}>{footer}</div>}
      {open && (
        <div ref={reveal} className={styles.bid}>
          <InlineBid sale={sale} served={row.standing} />
        </div>
      )}
    </article>
  );
});
