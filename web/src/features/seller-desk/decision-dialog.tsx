import { useTranslation } from "react-i18next";
import { contactName } from "@/features/staff/public/contact-card";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { ReasonDialog } from "@/ui/console/reason-dialog";
import { VehicleFacts } from "@/ui/vehicle-facts";
import type { Actor } from "./actor";
import { type Award, decideAward } from "./api/awards";
import { AWARD_REFUSALS, decisionWords } from "./award-wording";
import styles from "./desk.module.css";
import { RefundNotice } from "./refund-notice";
import { TransferSlip } from "./transfer-slip";

const WITH_REASON: Schemas["Decision"][] = ["refuse", "cancel", "reissue_invoice"];

interface Props {
  actor: Actor;
  award: Award;
  decision: Schemas["Decision"];
  onDone(): void;
  onClose(): void;
}

export function DecisionDialog({ actor, award, decision, onDone, onClose }: Props) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { purchase, buyer, runnerUpPrice } = award;
  const { label, text } = decisionWords(decision, purchase);
  const price = money(runnerUpPrice ?? purchase.cost.price);
  const title = t(label, { price });
  const action = (reason?: string) => decideAward(actor, award, decision, reason).then(onDone);

  const children = (
    <>
      <div className={styles.quote}>
        <strong>{purchase.productName}</strong>
        <VehicleFacts vehicle={purchase.vehicle} />
        {decision !== "second_chance" && <p>{contactName(buyer)}</p>}
      </div>
      <p>{t(text, { price })}</p>
      {decision === "accept" && purchase.saleDay && !purchase.isProperty && (
        <p>{t("deskMoney::acceptInDay")}</p>
      )}
      {decision === "default" && purchase.amountPaid > 0 && (
        <Callout tone="warning">
          {t("deskMoney::defaultRefund", { amount: money(purchase.amountPaid) })}
        </Callout>
      )}
      {actor === "admin" && (
        <Callout tone="info">{t("deskSales::inSellersPlace", { seller: purchase.sellerName })}</Callout>
      )}
      {decision === "accept" && purchase.origin === "under_reserve" && (
        <Callout tone="warning">{t("deskDecision::underReserve")}</Callout>
      )}
      {decision === "transfer_received" && purchase.status !== "cancelled" && (
        <TransferSlip amount={purchase.amountDue} reference={purchase.transferReference} />
      )}
      {decision === "refund_sent" && (
        <TransferSlip amount={award.toSendBack} reference={purchase.transferReference} />
      )}
      {(decision === "cancel" ||
        decision === "return_received" ||
        (decision === "refuse" && purchase.deposit)) && <RefundNotice award={award} />}
    </>
  );
  const dialog = { title, confirm: title, action, onClose, children, words: AWARD_REFUSALS };
  return WITH_REASON.includes(decision) ? (
    <ReasonDialog {...dialog} hint={t("deskDecision::reasonHint")} />
  ) : (
    <ConfirmDialog {...dialog} />
  );
}
