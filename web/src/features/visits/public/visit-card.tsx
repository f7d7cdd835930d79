import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Product } from "@/lib/api/models";
import { paths } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { LoadError } from "@/ui/load-error";
import { useVisitOffer, type VisitSlot } from "../api/visits";
import { placeOf, useSlotWords } from "../use-slot-words";
import styles from "../visits.module.css";
import { CancelVisitButton } from "./cancel-visit-button";

const SHOWN = 3;

/** On a lot's page: how it can be seen, and the reader's own appointment. Nothing if it cannot be visited. */
export function VisitCard({ product: { productId, viewingDetails, isPublished } }: { product: Product }) {
  const { t } = useTranslation();
  const words = useSlotWords();
  const { data, isError, refetch } = useVisitOffer(productId);
  const [cancelled, setCancelled] = useState(false);
  const { slots = [], visit } = data ?? {};
  const free = slots.filter(({ placesLeft }) => placesLeft > 0);
  if (!viewingDetails && !visit && slots.length === 0 && !cancelled && !isError) return null;

  return (
    <Card title={t("visitBooking::cardTitle")}>
      {viewingDetails && <p className={styles.text}>{viewingDetails}</p>}
      {!data && isError && <LoadError onRetry={refetch} />}
      {cancelled && !visit && <Callout tone="neutral" role="status" title={t("visitBooking::cancelled")} />}
      {visit && (
        <>
          <Callout tone="good" title={t("visitBooking::mine")}>
            <p>{words.whole(visit)}</p>
            {visit.viewing && <p>{placeOf(visit)}</p>}
            {visit.viewing && <p>{t("visitBooking::forDay")}</p>}
          </Callout>
          {Date.parse(visit.endDate) > Date.now() && (
            <div className={styles.actions}>
              {free.some(({ id }) => id !== visit.slotId) && (
                <ButtonLink variant="light" size="small" to={paths.visit(productId, { change: true })}>
                  {t("visitBooking::change")}
                </ButtonLink>
              )}
              <CancelVisitButton productId={productId} onCancelled={() => setCancelled(true)} />
            </div>
          )}
        </>
      )}
      {!visit && free.length > 0 && (
        <>
          <NextSlots slots={free.slice(0, SHOWN)} />
          {isPublished && (
            <div className={styles.actions}>
              <ButtonLink variant="dark" to={paths.visit(productId)}>
                {t("visitBooking::book")}
              </ButtonLink>
            </div>
          )}
        </>
      )}
      {!visit && free.length === 0 && slots.length > 0 && <p>{t("visitBooking::allFull")}</p>}
    </Card>
  );
}

function NextSlots({ slots }: { slots: VisitSlot[] }) {
  const { t } = useTranslation();
  const words = useSlotWords();
  return (
    <ul className={styles.next}>
      {slots.map((slot) => (
        <li key={slot.id}>
          <time dateTime={slot.startDate}>{words.whole(slot)}</time>
          <small>{t("visitBooking::places", { places: slot.placesLeft })}</small>
        </li>
      ))}
    </ul>
  );
}
