import { IconBuildingBank, IconCreditCard } from "@tabler/icons-react";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { errorCode } from "@/lib/api/envelope";
import type { Purchase } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { classNames } from "@/lib/class-names";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { Pending } from "@/ui/pending";
import { MAX_CHOSEN_LOTS, openCardPayment, type PaymentOrder, usePaymentOrder } from "./api/baskets";
import { goToCardPage } from "./card-page";
import styles from "./payment.module.css";
import { PaymentFailure } from "./public/payment-failure";
import { TransferDetails } from "./transfer-details";

export const PAY_CARD_ID = "paiement";

interface Props {
  title: string;
  /** Those that the payment is for. */
  lots: Purchase[];
  /** The order for all that is due on their basket, which spares a request when no lot is left out. */
  whole?: PaymentOrder | null;
  /** Whether they are only a part of what their basket owes. */
  leavesOut?: boolean;
}

/** One payment, by card or by transfer, for any lots of one seller. */
export function PayCard({ title, lots, whole, leavesOut = false }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const productIds = lots.map((lot) => lot.productId);
  const isWhole = whole?.productIds.length === lots.length;
  const canAsk = lots.length > 0 && lots.length <= MAX_CHOSEN_LOTS;
  const query = usePaymentOrder(productIds, canAsk && !isWhole);
  const pay = useMutation({
    mutationFn: async (order: PaymentOrder) => goToCardPage(await openCardPayment(order)),
    onSettled: () => refresh(queryClient, keys.purchases()),
  });

  function ways() {
    if (lots.length === 0) return <Callout tone="neutral">{t("pay::chooseLot")}</Callout>;
    if (!isWhole && !canAsk)
      return <Callout tone="warning">{t("pay::tooMany", { number: MAX_CHOSEN_LOTS })}</Callout>;
    // The former order keeps the card's height, but nothing of it may be paid, copied or scanned.
    const order = isWhole ? whole : (query.data ?? (query.isError ? null : whole));
    const isOutdated = !isWhole && (query.isPending || query.isPlaceholderData);
    if (!order) return <Pending query={query} height="24rem" />;
    if (order.cardInDoubt) return <Callout tone="info">{t("pay::cardPending")}</Callout>;
    return (
      <div className={classNames(styles.stack, isOutdated && styles.outdated)} inert={isOutdated}>
        {order.cardAvailable && (
          <section className={styles.way}>
            <h3>
              <IconCreditCard size={20} stroke={1.6} aria-hidden /> {t("pay::byCard")}
            </h3>
            <p>{t("pay::cardText")}</p>
            <Button busy={pay.isPending} onClick={() => pay.mutate(order)}>
              {t("pay::submit", { amount: formats.money(order.amount) })}
            </Button>
          </section>
        )}
        <section className={styles.way}>
          <h3>
            <IconBuildingBank size={20} stroke={1.6} aria-hidden /> {t("pay::byTransfer")}
          </h3>
          <p>{t("pay::transferText")}</p>
          <TransferDetails bank={order.transfer} />
          {/* The reference names the lots, unless they are too many for it. */}
          {leavesOut && order.transfer.reference.startsWith("CLIENT") && <p>{t("pay::partByTransfer")}</p>}
        </section>
      </div>
    );
  }

  return (
    <div id={PAY_CARD_ID} tabIndex={-1} className={styles.payment}>
      <Card title={title}>
        {errorCode(pay.error) === "conflict" ? (
          <Callout tone="warning" role="alert">
            {t("pay::amountChanged")}
          </Callout>
        ) : (
          <PaymentFailure failure={pay.error} />
        )}
        {ways()}
      </Card>
    </div>
  );
}
