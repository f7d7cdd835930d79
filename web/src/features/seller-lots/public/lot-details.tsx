import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { REVIEWS, StatusBadge } from "@/ui/console/status-badges";
import { Picture } from "@/ui/picture";
import type { BoardRow } from "../api/models";
import { StateCell, useRowSale } from "../table/lot-cells";
import styles from "../table/table.module.css";

interface Props {
  row: BoardRow;
  withSeller?: boolean;
  /** The buttons. */
  children: ReactNode;
}

/** What shows of a lot beside the table. */
export function LotDetails({ row, withSeller = false, children }: Props) {
  const { t } = useTranslation();
  const { money, number, dateTime, fullDateTime } = useFormats();
  const sale = useRowSale(row);
  const { card, progress, saleDay, afterSale, reservePrice } = row;
  const hasBids = sale.bidsCount > 0;
  const facts: [label: string, value: ReactNode][] = [
    [t("admin::seller"), withSeller && card.sellerName],
    [t("lotField::reference"), row.reference],
    [t("lotVehicle::plate"), row.plate],
    [t("lotField::city"), card.city],
    [t("lotTable::day"), saleDay && <Link to={saleDay.pageUrl}>{saleDay.title}</Link>],
    [t("lotAction::dayNumber"), saleDay && row.dayNumber],
    [t("price::opening"), money(row.startPrice)],
    [t("lotField::reserve"), reservePrice && money(reservePrice)],
    [t("listColumns::bids"), hasBids && number(sale.bidsCount)],
    [t("price::lastBid"), hasBids && money(sale.currentPrice)],
    [t("price::final"), row.outcome === "sold" && row.awardPrice && money(row.awardPrice)],
    [t("sale::start"), fullDateTime(sale.startDate)],
    [t("sale::end"), fullDateTime(sale.endDate)],
    [
      t("lotTable::afterSale"),
      afterSale &&
        (afterSale.endDate
          ? t("lotTable::until", { date: dateTime(afterSale.endDate) })
          : t("lotTable::ifUnsold", { hours: afterSale.hours })),
    ],
    [t("lotAction::buyNowPrice"), afterSale?.buyNowPrice && money(afterSale.buyNowPrice)],
  ];

  return (
    <>
      <div className={styles.head}>
        <Picture src={card.productImageSmallSizeUrl} alt="" />
        <div className={layout.lines}>
          <StateCell row={row} />
          {progress.awaitingReview && progress.stage !== "review" && (
            <StatusBadge {...REVIEWS[progress.awaitingReview]} />
          )}
          <p className={layout.note}>
            {t("admin::lotNumber", { id: card.productId })} ·{" "}
            {t("lotBoard::photos", { total: row.imagesCount })}
          </p>
          {hasBids && sale.reserveMet === false && <p className={layout.note}>{t("reserve::notMet")}</p>}
        </div>
      </div>
      {progress.refusalReason && (
        <Callout tone="bad">
          {t(progress.stage === "draft" ? "lotBoard::refused" : "lotReview::refused", {
            reason: progress.refusalReason,
          })}
        </Callout>
      )}
      <div className={layout.row}>{children}</div>
      <dl className={styles.facts}>
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </>
  );
}
