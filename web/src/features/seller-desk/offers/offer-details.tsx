import { useTranslation } from "react-i18next";
import { ContactCard } from "@/features/staff/public/contact-card";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { StatusBadge } from "@/ui/console/status-badges";
import type { ReceivedOffer } from "../api/offers";
import styles from "../desk.module.css";
import { LotLink } from "../lot-link";
import { isOpen, OFFER_STATUSES } from "./offer-rules";

interface Props {
  row: ReceivedOffer;
  onAnswer(answer: Schemas["OfferVerdict"]): void;
}

export function OfferDetails({ row, onAnswer }: Props) {
  const { t } = useTranslation();
  const { money, dateTime, shortDateTime } = useFormats();
  const { offer, lot, endDate } = row;
  const line = (label: MessageKey, euros: number | null, className?: string) =>
    euros !== null && (
      <div className={className}>
        <dt>{t(label)}</dt>
        <dd>{money(euros)}</dd>
      </div>
    );

  return (
    <>
      <div className={layout.spread}>
        <StatusBadge {...OFFER_STATUSES[offer.status]} />
        <LotLink productId={offer.productId} />
      </div>
      <p className={layout.note}>{[lot.reference, shortDateTime(offer.date)].filter(Boolean).join(" · ")}</p>
      <dl className={styles.facts}>
        {line("deskOffers::startPrice", row.startPrice)}
        {line("deskOffers::reservePrice", row.reservePrice)}
        {line("deskOffers::lastBid", row.lastBid)}
        {line("deskOffers::offer", offer.amount, styles.sum)}
        {line("deskOffers::counterAmount", offer.counterAmount)}
      </dl>
      {endDate && <Callout tone="neutral">{t("deskSales::deadline", { date: dateTime(endDate) })}</Callout>}
      {isOpen(row) && (
        <div className={layout.row}>
          {offer.status === "pending" && (
            <Button variant="dark" size="small" onClick={() => onAnswer("accept")}>
              {t("desk::accept")}
            </Button>
          )}
          <Button variant="light" size="small" onClick={() => onAnswer("counter")}>
            {t("deskOffers::counter")}
          </Button>
          <Button variant="light" size="small" onClick={() => onAnswer("decline")}>
            {t("desk::refuse")}
          </Button>
        </div>
      )}
      <ContactCard contact={row.buyer} />
    </>
  );
}
