import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import type { Offer } from "./api/after-sale";
import { OFFER_STEPS } from "./offer-words";

/** Where an offer stands, in a label and a sentence. */
export function useOfferWords({ status, amount, counterAmount }: Offer) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { tone, label, text } = OFFER_STEPS[status];
  return {
    tone,
    label: t(label),
    text: t(text, { amount: money(amount), counter: money(counterAmount ?? amount) }),
  };
}
