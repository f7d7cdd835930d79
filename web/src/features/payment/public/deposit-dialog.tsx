import { IconBuildingBank, IconCreditCard } from "@tabler/icons-react";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import type { DepositMethod, DepositState } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Dialog } from "@/ui/dialog";
import { requestDeposit } from "../api/deposits";
import { goToCardPage } from "../card-page";
import styles from "../payment.module.css";
import { TransferDetails } from "../transfer-details";
import { depositRules } from "./deposit-rules";
import { PaymentFailure } from "./payment-failure";

interface Props {
  productId: number;
  isProperty: boolean;
  state: DepositState;
  /** Whether a hold made now would lapse before the close. */
  outlastsHold: boolean;
  onClose(): void;
}

export function DepositDialog({ productId, isProperty, state, outlastsHold, onClose }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const request = useMutation({
    async mutationFn(method: DepositMethod) {
      const { card } = await requestDeposit(productId, method);
      if (card) await goToCardPage(card);
    },
    onSettled: () => refresh(queryClient, keys.deposit()),
  });
  const button = (method: DepositMethod) => ({
    busy: request.isPending && request.variables === method,
    disabled: request.isPending && request.variables !== method,
    onClick: () => request.mutate(method),
  });

  return (
    <Dialog title={t("deposit::title", { amount: formats.money(state.amount) })} onClose={onClose}>
      <ul className={styles.rules}>
        {state.day && <li>{t("dayDeposit::covers", { count: state.day.coveredLots })}</li>}
        {depositRules(state.day !== null, isProperty).map((rule) => (
          <li key={rule}>{t(rule)}</li>
        ))}
      </ul>
      <PaymentFailure failure={request.error} />
      {state.cardAvailable && (
        <section className={styles.way}>
          <h3>
            <IconCreditCard size={20} stroke={1.6} aria-hidden /> {t("pay::byCard")}
          </h3>
          <p>{t("deposit::cardText", { days: state.holdDays })}</p>
          {outlastsHold && <Callout tone="warning">{t("deposit::outlastsHold")}</Callout>}
          <Button {...button("card")}>{t("deposit::byCard")}</Button>
        </section>
      )}
      <section className={styles.way}>
        <h3>
          <IconBuildingBank size={20} stroke={1.6} aria-hidden /> {t("pay::byTransfer")}
        </h3>
        <p>{t("deposit::transferText")}</p>
        {state.transfer ? (
          <>
            <TransferDetails bank={state.transfer} />
            <Callout tone="info" role="status">
              {t("depositText::awaited")}
            </Callout>
          </>
        ) : (
          <Button variant={state.cardAvailable ? "light" : "electric"} {...button("transfer")}>
            {t("deposit::byTransfer")}
          </Button>
        )}
      </section>
    </Dialog>
  );
}
