import { useTranslation } from "react-i18next";
import { contactName } from "@/features/staff/public/contact-card";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { parseAmount } from "@/lib/money/parse-amount";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import type { ErrorWords } from "@/ui/console/failure";
import { TextField } from "@/ui/field";
import { useForm } from "@/ui/form/use-form";
import { answerOffer, type ReceivedOffer } from "../api/offers";
import styles from "../desk.module.css";

export const ANSWERS: Record<Schemas["OfferVerdict"], { label: MessageKey; text: MessageKey }> = {
  accept: { label: "deskDecision::accept", text: "deskOffers::acceptText" },
  counter: { label: "deskOffers::counter", text: "deskOffers::counterText" },
  decline: { label: "deskDecision::refuse", text: "deskOffers::declineText" },
};

export const OFFER_REFUSALS: ErrorWords = { stale_revision: "deskOffers::changed" };

interface Props {
  row: ReceivedOffer;
  answer: Schemas["OfferVerdict"];
  lotText: string;
  /** The lot's highest offer that waits for an answer. */
  bestEuros: number | undefined;
  onDone(): void;
  onClose(): void;
}

export function OfferDialog({ row, answer, lotText, bestEuros = 0, onDone, onClose }: Props) {
  const { t } = useTranslation();
  const { money, culture } = useFormats();
  const { offer, reservePrice } = row;
  const isCounter = answer === "counter";
  const eurosOf = (text: string) => parseAmount(text, culture) ?? 0;
  const form = useForm({ amount: "" }, ({ amount }) => ({
    amount: isCounter && eurosOf(amount) <= offer.amount ? ("deskOffers::counterTooLow" as const) : undefined,
  }));
  const title = t(ANSWERS[answer].label);

  return (
    <ConfirmDialog
      title={title}
      confirm={title}
      guard={form.onSubmit}
      action={() =>
        answerOffer(row, answer, isCounter ? eurosOf(form.values.amount) : undefined).then(onDone)
      }
      words={OFFER_REFUSALS}
      onClose={onClose}
    >
      <div className={styles.quote}>
        <strong>{lotText}</strong>
        <p>{t("deskOffers::offeredBy", { name: contactName(row.buyer), amount: money(offer.amount) })}</p>
      </div>
      <p>{t(ANSWERS[answer].text)}</p>
      {answer === "accept" && bestEuros > offer.amount && (
        <Callout tone="warning">{t("deskOffers::betterOffer", { amount: money(bestEuros) })}</Callout>
      )}
      {answer === "accept" && offer.amount < (reservePrice ?? 0) && (
        <Callout tone="warning">{t("deskDecision::underReserve")}</Callout>
      )}
      {isCounter && (
        <TextField
          label={t("deskOffers::counterAmount")}
          hint={t("deskOffers::counterHint")}
          suffix="€"
          inputMode="decimal"
          autoComplete="off"
          {...form.field("amount")}
        />
      )}
    </ConfirmDialog>
  );
}
