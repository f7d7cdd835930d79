import { IconMapPin } from "@tabler/icons-react";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import type { BankDetails } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { link } from "@/live/browser-link";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import type { Basket, Stop } from "../api/baskets";
import paymentStyles from "../payment.module.css";
import { SellerContact } from "../seller-contact";
import { CarrierDialog } from "./carrier-dialog";
import styles from "./collection.module.css";
import { inRanges } from "./ranges";
import { SlotDialog } from "./slot-dialog";
import { slotWords } from "./slots";

interface Props {
  basket: Basket;
  stop: Stop;
  deadline: string;
  seller: BankDetails | undefined;
}

const isPast = (date: string) => Date.parse(date) <= link.serverClock.now();

export function StopSection({ basket: { summary, purchases }, stop, deadline, seller }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const titleId = useId();
  const [dialog, setDialog] = useState<"slot" | "carrier" | null>(null);
  const { town, slot, carrier, openSlots } = stop;
  const waiting = purchases.filter(({ status }) => status === "paid");
  const canBook = slot !== null || openSlots.length > 0;
  const date = formats.dateTime(deadline);

  return (
    <section className={paymentStyles.way} aria-labelledby={titleId}>
      <h3 id={titleId}>
        <IconMapPin size={20} stroke={1.6} aria-hidden /> {town || summary.sellerName}
      </h3>
      {stop.sites.map(({ address, details, productIds }) => {
        const lots = waiting.filter(({ productId }) => productIds.includes(productId));
        const numbers = inRanges(lots.flatMap(({ dayNumber }) => dayNumber ?? []));
        return (
          lots.length > 0 && (
            <div key={productIds[0]} className={paymentStyles.prose}>
              <strong>{address}</strong>
              {purchases.length > 1 && (
                <p className={paymentStyles.note}>
                  {t("basket::lots", { count: lots.length })}
                  {numbers &&
                    lots.length < waiting.length &&
                    ` · ${t("dayLot::number", { number: numbers })}`}
                </p>
              )}
              {details && <p className={paymentStyles.note}>{details}</p>}
            </div>
          )
        );
      })}
      {isPast(deadline) ? (
        <Callout tone="warning">{t("collect::late", { date })}</Callout>
      ) : (
        <p>{t("collect::deadline", { date })}</p>
      )}
      <div className={styles.choice}>
        <p aria-live="polite">
          <span>{t("collect::slot")}</span>
          {slot && <strong>{slotWords(formats).full(slot)}</strong>}
          {slot && isPast(slot.end) && t("collect::slotPast")}
          {!slot && t(canBook ? "collect::noSlot" : "collect::noneOffered")}{" "}
          {!canBook && seller && <SellerContact seller={seller} />}
        </p>
        {canBook && (
          <Button
            size="small"
            variant={slot ? "light" : "dark"}
            aria-describedby={titleId}
            onClick={() => setDialog("slot")}
          >
            {t(slot ? "collect::changeSlot" : "collect::chooseSlot")}
          </Button>
        )}
      </div>
      <div className={styles.choice}>
        <p aria-live="polite">
          <span>{t("collect::carrier")}</span>
          {carrier ? (
            <strong>{[carrier.name, carrier.phone].filter(Boolean).join(" · ")}</strong>
          ) : (
            t("collect::noCarrier")
          )}
        </p>
        <Button size="small" variant="light" aria-describedby={titleId} onClick={() => setDialog("carrier")}>
          {t(carrier ? "collect::changeCarrier" : "collect::nameCarrier")}
        </Button>
      </div>
      {dialog === "slot" && (
        <SlotDialog basketId={summary.id} stop={stop} deadline={deadline} onClose={() => setDialog(null)} />
      )}
      {dialog === "carrier" && (
        <CarrierDialog basketId={summary.id} stop={stop} onClose={() => setDialog(null)} />
      )}
    </section>
  );
}
