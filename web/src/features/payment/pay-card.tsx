import { IconBuildingBank, IconCreditCard } from "@tabler/icons-react";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { openCardPayment, type PurchaseFile } from "./api/purchase";
import { goToCardPage } from "./card-page";
import styles from "./payment.module.css";
import { PaymentFailure } from "./public/payment-failure";
import { TransferDetails } from "./transfer-details";

export function PayCard({ file: { purchase, seller, cardAvailable } }: { file: PurchaseFile }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const pay = useMutation({
    mutationFn: async () => goToCardPage(await openCardPayment(purchase.productId)),
    onSettled: () => refresh(queryClient, keys.purchase(purchase.productId)),
  });

  return (
    <Card title={t("pay::title")}>
      <PaymentFailure failure={pay.error} />
      {cardAvailable && (
        <section className={styles.way}>
          <h3>
            <IconCreditCard size={20} stroke={1.6} aria-hidden /> {t("pay::byCard")}
          </h3>
          <p>{t("pay::cardText")}</p>
          <Button busy={pay.isPending} onClick={() => pay.mutate()}>
            {t("pay::submit", { amount: formats.money(purchase.amountDue) })}
          </Button>
        </section>
      )}
      <section className={styles.way}>
        <h3>
          <IconBuildingBank size={20} stroke={1.6} aria-hidden /> {t("pay::byTransfer")}
        </h3>
        <p>{t("pay::transferText")}</p>
        <TransferDetails bank={seller} />
      </section>
    </Card>
  );
}
