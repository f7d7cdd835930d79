import { useTranslation } from "react-i18next";
import type { Purchase } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { link } from "@/live/browser-link";
import { awardStep, isUnderWay } from "./award-steps";
import { basketPath } from "./payment-paths";

/** Where a purchase stands, in a label and a sentence, and the way on. */
export function useAwardWords(purchase: Purchase, waitsForDay?: boolean) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { status, deadline, collection } = purchase;
  const date = status === "paid" && collection ? (collection.slot?.start ?? collection.deadline) : deadline;
  const overdue =
    status === "awaiting_payment" &&
    !purchase.cardInDoubt &&
    deadline !== null &&
    Date.parse(deadline) <= link.serverClock.now();
  const step = awardStep(purchase, waitsForDay);
  const values = {
    seller: purchase.sellerName,
    amount: formats.money(purchase.amountDue),
    date: date ? formats.dateTime(date) : "",
  };
  const decisionText =
    purchase.origin === "under_reserve" ? "awardText::underReserve" : "awardText::decisionDue";
  const awaitsDecision = status === "awaiting_seller" && deadline !== null;
  const leadsToBasket = purchase.saleDay !== null && isUnderWay(purchase);
  const basketAction = step.action === "purchases::pay" ? "basket::pay" : (step.action ?? "basket::open");

  return {
    tone: overdue ? ("bad" as const) : step.tone,
    label: t(overdue ? "awardStep::overdue" : step.label),
    text: t(overdue ? "awardText::overdue" : awaitsDecision ? decisionText : step.text, values),
    action: t(leadsToBasket ? basketAction : (step.action ?? "purchases::open")),
    path: leadsToBasket
      ? basketPath(purchase.basketId)
      : paths.payment(purchase.sellerId, purchase.productId),
    needsBuyer: step.action !== undefined,
  };
}
