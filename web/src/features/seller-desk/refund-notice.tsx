import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { sumEuros } from "@/ui/console/table/query-rows";
import type { Award } from "./api/awards";
import { refundsOf } from "./refunds";

export function RefundNotice({ award }: { award: Award }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { paymentByTransfer, depositByTransfer, paymentToCard, depositToCard } = refundsOf(award);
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

/** What the seller will have to send back for a whole selection. */
export function RefundTotal({ amounts }: { amounts: number[] }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const total = sumEuros(amounts);
  return (
    total > 0 && <Callout tone="warning">{t("deskMoney::refundTotal", { amount: money(total) })}</Callout>
  );
}
