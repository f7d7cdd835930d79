import { useTranslation } from "react-i18next";
import type { Deposit } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { link } from "@/live/browser-link";
import { depositStep } from "./deposit-steps";

/** Where a deposit stands, in a label and a sentence. */
export function useDepositWords(deposit: Deposit) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { tone, label, text } = depositStep(deposit, link.serverClock.now());
  const date = deposit.expirationDate ? formats.dateTime(deposit.expirationDate) : "";
  const [refundable, credited, refunded] = [deposit.refundable, deposit.credited, deposit.refunded].map(
    (euros) => formats.money(euros),
  );
  return { tone, label: t(label), text: t(text, { date, refundable, credited, refunded }) };
}
