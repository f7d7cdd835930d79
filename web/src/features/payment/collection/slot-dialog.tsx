import { type SubmitEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Dialog } from "@/ui/dialog";
import { SelectField } from "@/ui/field";
import formStyles from "@/ui/form/form.module.css";
import { type Stop, useBooking } from "../api/baskets";
import { PaymentFailure } from "../public/payment-failure";
import styles from "./collection.module.css";
import { slotsByDay, slotWords } from "./slots";

interface Props {
  basketId: number;
  stop: Stop;
  deadline: string;
  onClose(): void;
}

/** A day, then one of its hours: there may be hundreds of slots. */
export function SlotDialog({ basketId, stop, deadline, onClose }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const words = slotWords(formats);
  const booking = useBooking(basketId, stop, onClose);
  const [wantedDay, setWantedDay] = useState(stop.slot ? words.day(stop.slot) : "");
  const [slotId, setSlotId] = useState(stop.slot?.id);
  const days = slotsByDay(stop.openSlots, stop.slot?.id, words.day);
  const [firstDay = ""] = days.keys();
  const day = days.has(wantedDay) ? wantedDay : firstDay;
  const slots = days.get(day) ?? [];
  const chosen = slots.find(({ id }) => id === slotId);
  const [first] = slots;
  const isGivingUp = booking.variables?.slotId === null;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (chosen && !booking.isPending) booking.mutate({ slotId: chosen.id });
  }

  return (
    <Dialog title={t("collect::slotTitle")} onClose={onClose}>
      <form className={formStyles.form} onSubmit={submit}>
        {first ? (
          <>
            {Date.parse(first.start) > Date.parse(deadline) && (
              <Callout tone="info">{t("collect::onlyLater")}</Callout>
            )}
            <SelectField
              label={t("collect::day")}
              value={day}
              onChange={({ target }) => setWantedDay(target.value)}
            >
              {[...days.keys()].map((name) => (
                <option key={name}>{name}</option>
              ))}
            </SelectField>
            <fieldset className={styles.hours}>
              <legend>
                {t("collect::hour")} {formats.zone(first.start)}
              </legend>
              <div>
                {slots.map((slot) => (
                  <label key={slot.id}>
                    <input
                      type="radio"
                      name="slot"
                      checked={slot === chosen}
                      onChange={() => setSlotId(slot.id)}
                    />
                    {words.hours(slot)}
                  </label>
                ))}
              </div>
            </fieldset>
          </>
        ) : (
          <p>{t("collect::noneOffered")}</p>
        )}
        <PaymentFailure failure={booking.error} />
        {first && (
          <Button type="submit" disabled={!chosen} busy={booking.isPending && !isGivingUp}>
            {t("collect::book")}
          </Button>
        )}
        {stop.slot && (
          <Button
            variant="light"
            busy={booking.isPending && isGivingUp}
            onClick={() => booking.isPending || booking.mutate({ slotId: null })}
          >
            {t("collect::giveUp")}
          </Button>
        )}
      </form>
    </Dialog>
  );
}
