import { useTranslation } from "react-i18next";
import type { Purchase } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { link } from "@/live/browser-link";
import { awardStep } from "./award-steps";

/** Where a purchase stands, in a label and a sentence. */
export function useAwardWords(purchase: Purchase) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { status, deadline } = purchase;
  const overdue =
    status === "awaiting_payment" &&
    !purchase.cardInDoubt &&
    deadline !== null &&
    Date.parse(deadline) <= link.serverClock.now();
  const step = awardStep(purchase);
  const values = {
    seller: purchase.sellerName,
    amount: formats.money(purchase.amountDue),
    date: deadline ? formats.dateTime(deadline) : "",
  };
  const decisionText =
    purchase.origin === "under_reserve" ? "awardText::underReserve" : "awardText::decisionDue";
  const awaitsDecision = status === "awaiting_seller" && deadline !== null;

  return {
    tone: overdue ? ("bad" as const) : step.tone,
    label: t(overdue ? "awardStep::overdue" : step.label),
    text: t(overdue ? "awardText::overdue" : awaitsDecision ? decisionText : step.text, values),
    action: t(step.action ?? "purchases::open"),
    needsBuyer: step.action !== undefined,
  };
}
