import { type ReactNode, type SubmitEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { errorCode } from "@/lib/api/envelope";
import { errorMessage } from "@/lib/api/error-message";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import formStyles from "@/ui/form/form.module.css";
import type { VisitOffer, VisitSlot } from "./api/visits";
import { useSlotWords } from "./use-slot-words";
import styles from "./visits.module.css";

const REFUSALS = new Map<string | null, MessageKey>([
  ["slot_full", "visitBooking::slotFull"],
  ["not_found", "visitBooking::slotGone"],
  ["sale_ended", "visitBooking::slotGone"],
  ["conflict", "visitBooking::overlap"],
  ["own_sale", "visitBooking::ownLot"],
  ["blacklisted", "error::forbidden"],
]);

interface Props {
  offer: VisitOffer;
  busy: boolean;
  failure: Error | null;
  /** The way back, beside the button that books. */
  back?: ReactNode;
  onBook(slotId: number): void;
}

export function SlotForm({ offer: { slots, visit }, busy, failure, back, onBook }: Props) {
  const { t } = useTranslation();
  const words = useSlotWords();
  const formats = useFormats();
  const [chosenId, setChosenId] = useState(visit?.slotId);
  const [asked, setAsked] = useState(false);
  const isOpen = ({ id, placesLeft }: VisitSlot) => placesLeft > 0 || id === visit?.slotId;
  const chosen = slots.find((slot) => slot.id === chosenId && isOpen(slot));
  const zone = formats.zone((chosen ?? slots[0])?.startDate);
  const refusal = failure && (REFUSALS.get(errorCode(failure)) ?? errorMessage(failure));
  const problem = asked && !chosen ? "visitBooking::chooseFirst" : refusal;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setAsked(!chosen);
    if (chosen) onBook(chosen.id);
  }

  function state(slot: VisitSlot) {
    if (slot.id === visit?.slotId) return t("visitBooking::mine");
    return isOpen(slot) ? t("visitBooking::places", { places: slot.placesLeft }) : t("visitBooking::full");
  }

  return (
    <form className={formStyles.form} onSubmit={submit}>
      {[...new Set(slots.map(words.day))].map((day) => (
        <fieldset key={day} className={styles.day}>
          <legend>{day}</legend>
          {slots
            .filter((slot) => words.day(slot) === day)
            .map((slot) => (
              <label key={slot.id} className={styles.slot}>
                <input
                  type="radio"
                  name="slot"
                  checked={slot === chosen}
                  disabled={!isOpen(slot)}
                  onChange={() => setChosenId(slot.id)}
                />
                <span>
                  <strong>{words.hours(slot)}</strong>
                  <small>{state(slot)}</small>
                </span>
              </label>
            ))}
        </fieldset>
      ))}
      <p className={styles.note}>
        {zone && `${t("visitBooking::zone", { zone })} `}
        {t("visitBooking::terms")}
      </p>
      {problem && (
        <Callout tone="bad" role="alert">
          {t(problem)}
        </Callout>
      )}
      <div className={formStyles.steering}>
        {back}
        <Button type="submit" busy={busy}>
          {t("visitBooking::confirm")}
        </Button>
      </div>
    </form>
  );
}
