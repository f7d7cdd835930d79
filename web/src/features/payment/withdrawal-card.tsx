import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Purchase } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import formStyles from "@/ui/form/form.module.css";
import { withdraw } from "./api/purchase";
import styles from "./payment.module.css";
import { PaymentFailure } from "./public/payment-failure";
import { WithdrawalFacts } from "./withdrawal-facts";
import { WithdrawalReceipt } from "./withdrawal-receipt";

/** A consumer's right of withdrawal, from the offer of it to its receipt. */
export function WithdrawalCard({ purchase }: { purchase: Purchase }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const [isAsking, setAsking] = useState(false);
  const { productId, withdrawal, status } = purchase;
  const send = useMutation({
    mutationFn: () => withdraw(productId),
    onSuccess: (file) => queryClient.setQueryData(keys.purchases("lot", productId), file),
    onSettled: () => void refresh(queryClient, keys.purchases()),
  });

  function close() {
    setAsking(false);
    send.reset();
  }

  if (!withdrawal) return null;
  if (withdrawal.date)
    return <WithdrawalReceipt purchase={purchase} date={withdrawal.date} isNew={isAsking} />;
  const date = withdrawal.deadline && formats.fullDateTime(withdrawal.deadline);
  if (!withdrawal.isOpen) return date && <Callout tone="neutral">{t("withdrawal::over", { date })}</Callout>;

  return (
    <Card title={t("withdrawal::title")}>
      <p>{date ? t("withdrawal::until", { date }) : t("withdrawal::beforeCollection")}</p>
      <div className={styles.actions}>
        <Button variant="dark" onClick={() => setAsking(true)}>
          {t("withdrawal::start")}
        </Button>
      </div>
      {isAsking && (
        <Dialog title={t("withdrawal::title")} onClose={close}>
          <p>{t("withdrawal::statement")}</p>
          <WithdrawalFacts purchase={purchase} />
          <p className={styles.note}>
            {t(status === "collected" ? "withdrawal::returnFirst" : "withdrawal::atOnce")}
          </p>
          <PaymentFailure failure={send.error} />
          <div className={formStyles.steering}>
            <Button variant="light" onClick={close}>
              {t("action::back")}
            </Button>
            <Button
              busy={send.isPending}
              // The rest of a double tap is no consent.
              onClick={(event) => event.detail <= 1 && send.mutate()}
            >
              {t("withdrawal::confirm")}
            </Button>
          </div>
        </Dialog>
      )}
    </Card>
  );
}
