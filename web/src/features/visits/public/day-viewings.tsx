import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { SaleDayPage } from "@/lib/api/models";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { Pending } from "@/ui/pending";
import { useDayViewings } from "../api/visits";
import { placeOf, useSlotWords } from "../use-slot-words";
import { ViewingDialog } from "../viewing-dialog";
import { type ViewingPlace, viewingPlaces } from "../viewing-places";
import styles from "../visits.module.css";
import { CancelVisitButton } from "./cancel-visit-button";

/** On a sale day's page: where and when its lots can be seen, and the reader's own appointments. */
export function DayViewings({ day }: { day: SaleDayPage }) {
  const { t } = useTranslation();
  const query = useDayViewings(day.id);
  const places = query.data && viewingPlaces(query.data);

  return (
    <Card title={t("visitBooking::cardTitle")}>
      {day.viewingDetails && <p className={styles.text}>{day.viewingDetails}</p>}
      {!places && <Pending query={query} height="4rem" />}
      {places?.length === 0 && !day.viewingDetails && (
        <p className={styles.note}>{t("visitBooking::noSlotText")}</p>
      )}
      {places?.map((place) => (
        <Place key={place.town} place={place} bookable={day.isPublished} />
      ))}
    </Card>
  );
}

function Place({ place, bookable }: { place: ViewingPlace; bookable: boolean }) {
  const { t } = useTranslation();
  const words = useSlotWords();
  const [booking, setBooking] = useState(false);
  const [cancelled, setCancelled] = useState(false);
  const { slots, visit } = place;
  const free = slots.filter(({ id, placesLeft }) => placesLeft > 0 && id !== visit?.slotId);
  const name = placeOf(visit ?? slots[0] ?? { viewing: null }) || t("visitBooking::allLots");

  return (
    <section className={styles.place} aria-label={name}>
      <h3>{name}</h3>
      {!visit && (
        <p className={styles.note}>
          {free.length > 0 ? [...new Set(free.map(words.day))].join(" · ") : t("visitBooking::allFull")}
        </p>
      )}
      {cancelled && !visit && <Callout tone="neutral" role="status" title={t("visitBooking::cancelled")} />}
      {visit && (
        <Callout tone="good" role="status" title={t("visitBooking::mine")}>
          {words.whole(visit)}
        </Callout>
      )}
      <div className={styles.actions}>
        {bookable && free.length > 0 && (
          <Button variant="light" size="small" onClick={() => setBooking(true)}>
            {t(visit ? "visitBooking::change" : "visitBooking::book")}
          </Button>
        )}
        {visit && Date.parse(visit.endDate) > Date.now() && (
          <CancelVisitButton productId={visit.productId} onCancelled={() => setCancelled(true)} />
        )}
      </div>
      {booking && <ViewingDialog place={place} onClose={() => setBooking(false)} />}
    </section>
  );
}
