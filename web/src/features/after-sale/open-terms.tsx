import { useTranslation } from "react-i18next";
import { refusalMessage } from "@/features/bidding/public/bid-messages";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { useReturnUrl } from "@/lib/use-return-url";
import { Button, ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Price } from "@/ui/price";
import styles from "./after-sale.module.css";
import type { AfterSaleState, Order } from "./api/after-sale";
import { OfferForm } from "./offer-form";
import { isOpen } from "./offer-words";

interface Props {
  state: AfterSaleState;
  terms: Schemas["AfterSaleTerms"];
  onOrder(order: Order): void;
}

/** The ways to buy a lot that takes offers. */
export function OpenTerms({ state: { offer, refusal, mayBuyNow }, terms, onOrder }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const returnUrl = useReturnUrl();
  const loggedIn = useLoginId() !== null;
  const { buyNowPrice, minimumPrice, endDate } = terms;
  const counter = offer?.status === "countered" ? offer.counterAmount : null;
  // Nobody should be led to pay more than the seller has asked of him.
  const stated =
    mayBuyNow && buyNowPrice !== null && (counter === null || buyNowPrice < counter) ? buyNowPrice : null;
  const asked = stated ?? counter;
  const hasRoomToOffer = asked === null || minimumPrice === null || minimumPrice < asked;

  return (
    <>
      {endDate && <p className={styles.note}>{t("unsoldLot::until", { date: formats.dateTime(endDate) })}</p>}
      {buyNowPrice !== null && (
        <p className={styles.stated}>
          {t("unsoldLot::statedPrice")} <Price euros={buyNowPrice} className={styles.price} />
        </p>
      )}
      {!loggedIn && <ButtonLink to={paths.login(returnUrl)}>{t("unsoldLot::logIn")}</ButtonLink>}
      {refusal && <Callout tone="warning">{t(refusalMessage(refusal))}</Callout>}
      {loggedIn && !refusal && (
        <>
          {stated !== null && (
            <Button
              variant={counter === null ? "electric" : "light"}
              onClick={() => onOrder({ kind: "purchase", amount: stated })}
            >
              {t("offer::take", { total: formats.money(stated) })}
            </Button>
          )}
          {buyNowPrice !== null && !mayBuyNow && (
            <Callout tone="neutral">{t("unsoldLot::offerOnly")}</Callout>
          )}
          {hasRoomToOffer && (
            <OfferForm
              minimum={minimumPrice}
              asked={asked}
              replaces={offer !== null && isOpen(offer)}
              onAmount={(amount) => onOrder({ kind: "offer", amount, revision: offer?.revision ?? 0 })}
            />
          )}
        </>
      )}
    </>
  );
}
