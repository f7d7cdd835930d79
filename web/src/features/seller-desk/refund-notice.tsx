import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { refundsOf } from "./refunds";

export function RefundNotice({ purchase }: { purchase: Schemas["Purchase"] }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { paymentByTransfer, depositByTransfer, paymentToCard, depositToCard } = refundsOf(purchase);
  const owes = paymentByTransfer > 0 || depositByTransfer > 0;
  return (
    <Callout tone={owes ? "warning" : "neutral"}>
      {paymentByTransfer > 0 && (
        <p>{t("deskDecision::refundPayment", { amount: money(paymentByTransfer) })}</p>
      )}
      {depositByTransfer > 0 && (
        <p>{t("deskDecision::refundDeposit", { amount: money(depositByTransfer) })}</p>
      )}
      {paymentToCard && <p>{t("deskDecision::cardRefund")}</p>}
      {depositToCard && <p>{t("deskDecision::cardDeposit")}</p>}
      {!owes && <p>{t("deskDecision::nothingToRefund")}</p>}
    </Callout>
  );
}
