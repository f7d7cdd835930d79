import { useTranslation } from "react-i18next";
import { errorCode } from "@/lib/api/envelope";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { type Offer, type Order, useWithdrawOffer } from "./api/after-sale";
import { failureMessage, isOpen } from "./offer-words";
import { useOfferWords } from "./use-offer-words";

/** The reader's offer, with his answers to it while it is open. */
export function OwnOffer({ offer, onOrder }: { offer: Offer; onOrder(order: Order): void }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { tone, label, text } = useOfferWords(offer);
  const withdrawal = useWithdrawOffer(offer.productId);
  const counter = offer.status === "countered" ? offer.counterAmount : null;
  const { error } = withdrawal;

  return (
    <>
      <Callout tone={tone} role="status" title={label}>
        {text}
      </Callout>
      {error && (
        <Callout tone="bad" role="alert">
          {t(errorCode(error) === "conflict" ? "unsoldLot::acceptedFirst" : failureMessage(error))}
        </Callout>
      )}
      {counter !== null && (
        <Button onClick={() => onOrder({ kind: "purchase", amount: counter })}>
          {t("unsoldLot::accept", { amount: money(counter) })}
        </Button>
      )}
      {isOpen(offer) && (
        <Button variant="light" size="small" busy={withdrawal.isPending} onClick={() => withdrawal.mutate()}>
          {t(counter === null ? "unsoldLot::withdraw" : "offer::decline")}
        </Button>
      )}
    </>
  );
}
