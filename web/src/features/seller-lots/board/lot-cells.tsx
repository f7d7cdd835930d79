import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { Countdown } from "@/features/catalogue/public/countdown";
import { sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { useSale } from "@/live/use-sale";
import { Badge } from "@/ui/badge";
import { ButtonLink } from "@/ui/button";
import { AWARD_STATUSES, REVIEWS, STAGES, StatusBadge } from "@/ui/console/status-badges";
import { Picture } from "@/ui/picture";
import { Price } from "@/ui/price";
import { VehicleFacts } from "@/ui/vehicle-facts";
import type { BoardRow } from "../api/models";
import shared from "../seller-lots.module.css";
import { FinishedActions, isOnline, WithdrawButton } from "./lot-actions";

type Props = { row: BoardRow };

const FELL_THROUGH: BoardRow["awardStatus"][] = [null, "refused", "declined", "defaulted", "cancelled"];

const useRowSale = ({ card, progress }: BoardRow) => useSale(card.saleState, isOnline(progress.stage));

export function NameCell({ row: { card, reference, imagesCount, progress } }: Props) {
  const { t } = useTranslation();
  const facts = [
    reference,
    card.productIsPrivate && t("lotField::private"),
    imagesCount > 0 ? t("lotBoard::photos", { total: imagesCount }) : t("lotBoard::noPhoto"),
  ];
  return (
    <div className={shared.lot}>
      <Picture src={card.productImageSmallSizeUrl} alt="" loading="lazy" />
      <div>
        <Link to={sellerPaths.lot(card.productId)}>{card.productName}</Link>
        <div className={shared.lotFacts}>
          <VehicleFacts vehicle={card.vehicle} />
          <p className={shared.note}>{facts.filter(Boolean).join(" · ")}</p>
        </div>
        {progress.refusalReason && (
          <p className={shared.problem}>
            {t(progress.stage === "draft" ? "lotBoard::refused" : "lotReview::refused", {
              reason: progress.refusalReason,
            })}
          </p>
        )}
      </div>
    </div>
  );
}

export function PriceCell({ row }: Props) {
  const { t } = useTranslation();
  const sale = useRowSale(row);
  return (
    <>
      <Price euros={sale.currentPrice} className={shared.figure} bare />
      <p className={shared.note}>
        {sale.bidsCount > 0 ? t("sale::bids", { count: sale.bidsCount }) : t("price::opening")}
      </p>
      {sale.bidsCount > 0 && sale.reserveMet === false && (
        <p className={shared.note}>{t("reserve::notMet")}</p>
      )}
    </>
  );
}

export function StageCell({ row }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();

  const sale = useRowSale(row);
  const { stage, awaitingReview } = row.progress;

  return (
    <>
      <p className={shared.actions}>
        {row.awardStatus ? (
          <StatusBadge {...AWARD_STATUSES[row.awardStatus]} />
        ) : sale.outcome && sale.outcome !== "won" ? (
          <Badge>{t(sale.outcome === "withdrawn" ? "lotBoard::withdrawn" : "outcome::unsold")}</Badge>
        ) : (
          <StatusBadge {...STAGES[stage]} />
        )}
        {isOnline(stage) && <Countdown sale={sale} className={shared.figure} />}
        {awaitingReview && stage !== "review" && <StatusBadge {...REVIEWS[awaitingReview]} />}
      </p>
      <p className={shared.note}>{t("lotBoard::ends", { date: formats.shortDateTime(sale.endDate) })}</p>
    </>
  );
}

export function ActionsCell({ row: { card, progress, awardStatus } }: Props) {
  const { t } = useTranslation();
  const { stage } = progress;
  return (
    <div className={shared.rowActions}>
      {stage === "finished" ? (
        <FinishedActions
          sale={card.saleState}
          progress={progress}
          name={card.productName}
          canRelist={FELL_THROUGH.includes(awardStatus)}
        />
      ) : (
        <ButtonLink variant="light" size="small" to={card.productPageUrl}>
          {t(isOnline(stage) ? "lotBoard::view" : "lotBoard::preview")}
        </ButtonLink>
      )}
      {isOnline(stage) && <WithdrawButton productId={card.productId} name={card.productName} />}
    </div>
  );
}
