import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { looksMistyped } from "@/features/bidding/public/amounts";
import { CostTable } from "@/features/bidding/public/cost-table";
import type { Product, SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Checkbox } from "@/ui/checkbox";
import { Dialog } from "@/ui/dialog";
import { Picture } from "@/ui/picture";
import { VehicleFacts } from "@/ui/vehicle-facts";
import styles from "./after-sale.module.css";
import { type Order, usePlaceOrder } from "./api/after-sale";
import { failureMessage } from "./offer-words";

const WORDS = {
  offer: {
    title: "unsoldLot::confirmOffer",
    amount: "unsoldLot::amount",
    total: "unsoldLot::totalIfAccepted",
    commitment: "unsoldLot::offerCommitment",
    submit: "unsoldLot::order",
  },
  purchase: {
    title: "unsoldLot::confirmPurchase",
    amount: "purchase::price",
    total: "purchase::total",
    commitment: "unsoldLot::purchaseCommitment",
    submit: "offer::order",
  },
} as const;

interface Props {
  product: Product;
  sale: SaleState;
  order: Order;
  onClose(): void;
}

export function OrderDialog({ product, sale, order, onClose }: Props) {
  const { t } = useTranslation();
  const amount = useFormats().money(order.amount);
  const placing = usePlaceOrder(product.productId);
  const sending = useRef(false);
  const [secondYes, setSecondYes] = useState(false);
  const needsSecondYes = order.kind === "offer" && looksMistyped(order.amount, sale);
  const words = WORDS[order.kind];

  function confirm() {
    // A second press can come before the button has rendered as busy.
    if (sending.current) return;
    sending.current = true;
    placing.mutate(order, {
      onSuccess: onClose,
      onError() {
        sending.current = false;
      },
    });
  }

  return (
    <Dialog title={t(words.title)} onClose={onClose}>
      <div className={styles.lot}>
        <Picture src={product.images[0]?.urlSmallSize} alt="" />
        <div>
          <strong>{product.name}</strong>
          <VehicleFacts vehicle={product.vehicle} />
        </div>
      </div>
      <CostTable amount={order.amount} product={product} labels={words} />
      <p className={styles.note}>
        {t(words.commitment)} {t(product.hasRightOfWithdrawal ? "order::withdrawal" : "order::noWithdrawal")}
      </p>
      {needsSecondYes && (
        <Callout tone="warning" title={t("confirm::largeTitle")}>
          <Checkbox
            label={t("confirm::largeYes", { amount })}
            checked={secondYes}
            onChange={({ target }) => setSecondYes(target.checked)}
          />
        </Callout>
      )}
      {placing.error && (
        <Callout tone="bad" role="alert">
          {t(failureMessage(placing.error))}
        </Callout>
      )}
      <div className={styles.steering}>
        <Button variant="light" disabled={placing.isPending} onClick={onClose}>
          {t("action::back")}
        </Button>
        <Button
          busy={placing.isPending}
          disabled={needsSecondYes && !secondYes}
          // This button can open right under the finger, and the rest of a double tap is no consent.
          onClick={(event) => event.detail <= 1 && confirm()}
        >
          {t(words.submit)} ({amount})
        </Button>
      </div>
    </Dialog>
  );
}
