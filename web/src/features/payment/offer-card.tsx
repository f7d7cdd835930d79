import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Purchase } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { answerOffer } from "./api/purchase";
import styles from "./payment.module.css";
import { PaymentFailure } from "./public/payment-failure";

/** A runner-up takes the lot or leaves it. Either answer is final. */
export function OfferCard({ purchase: { productId, cost } }: { purchase: Purchase }) {
  const { t } = useTranslation();
  const total = useFormats().money(cost.total);
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const [accept, setAccept] = useState<boolean | null>(null);
  const answer = useMutation({
    mutationFn: (accepted: boolean) => answerOffer(productId, accepted),
    onSettled: () => refresh(queryClient, keys.purchases()),
  });
  const take = t("offer::take", { total });

  function close() {
    setAccept(null);
    answer.reset();
  }

  return (
    <Card title={t("offer::title")}>
      <p>{t("offer::text", { total })}</p>
      <div className={styles.actions}>
        <Button onClick={() => setAccept(true)}>{take}</Button>
        <Button variant="light" onClick={() => setAccept(false)}>
          {t("offer::decline")}
        </Button>
      </div>
      {accept !== null && (
        <Dialog title={accept ? take : t("offer::decline")} onClose={close}>
          <p>{t(accept ? "offer::takeText" : "offer::declineText", { total })}</p>
          <PaymentFailure failure={answer.error} />
          <div className={styles.actions}>
            <Button variant="light" onClick={close}>
              {t("action::back")}
            </Button>
            <Button
              variant={accept ? "electric" : "dark"}
              busy={answer.isPending}
              // The rest of a double tap is no consent.
              onClick={(event) => event.detail <= 1 && answer.mutate(accept)}
            >
              {t(accept ? "offer::order" : "offer::confirm")}
            </Button>
          </div>
        </Dialog>
      )}
    </Card>
  );
}
