import { IconCameraOff, IconHourglass, IconLink, IconLock, IconStarFilled } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Countdown } from "@/features/catalogue/public/countdown";
import { useFormats } from "@/lib/i18n/use-formats";
import { useSale } from "@/live/use-sale";
import { useSalePhase } from "@/live/use-sale-phase";
import { REVIEWS, StatusBadge } from "@/ui/console/status-badges";
import { Price } from "@/ui/price";
import type { BoardRow } from "../api/models";
import { lookOf } from "./lot-looks";
import styles from "./table.module.css";

type Props = { row: BoardRow };

export const useRowSale = ({ card, progress: { stage } }: BoardRow) =>
  useSale(card.saleState, stage === "coming" || stage === "running");

export function PriceCell({ row }: Props) {
  const { currentPrice } = useRowSale(row);
  return <Price euros={(row.outcome === "sold" && row.awardPrice) || currentPrice} bare />;
}

export function BidsCell({ row }: Props) {
  return useFormats().number(useRowSale(row).bidsCount);
}

/** Its date, or the time left once the end is near. */
export function EndCell({ row }: Props) {
  const formats = useFormats();
  const sale = useRowSale(row);
  const phase = useSalePhase(sale);
  return row.progress.stage === "running" && (phase === "ending" || phase === "closing") ? (
    <Countdown sale={sale} />
  ) : (
    formats.numericDateTime(sale.endDate)
  );
}

export function StateCell({ row }: Props) {
  const { t } = useTranslation();
  const { card, imagesCount, linkId, outcome, progress } = row;
  const { awaitingReview, stage } = progress;
  const marks = [
    [awaitingReview !== null && stage !== "review", IconHourglass, REVIEWS[awaitingReview ?? "change"].label],
    [imagesCount === 0 && !outcome, IconCameraOff, "lotBoard::noPhoto"],
    [card.productIsPrivate, IconLock, "lotField::private"],
    [linkId !== null && !outcome, IconLink, "lotTable::linked"],
    [card.productIsFlagship && !outcome, IconStarFilled, "adminSales::flagship"],
  ] as const;
  return (
    <span className={styles.state}>
      <StatusBadge {...lookOf(row, useRowSale(row))} />
      {marks.map(
        ([applies, Icon, label]) =>
          applies && <Icon key={label} size={15} role="img" aria-label={t(label)} title={t(label)} />,
      )}
    </span>
  );
}
