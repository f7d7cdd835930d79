import { useTranslation } from "react-i18next";
import { contactName } from "@/features/staff/public/contact-card";
import type { Schemas } from "@/lib/api/models";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import type { Actor } from "./actor";
import { recordDeposit } from "./api/deposits";
import { amountOfStep, STEPS } from "./deposit-steps";
import styles from "./desk.module.css";
import { TransferSlip } from "./transfer-slip";

interface Props {
  actor: Actor;
  row: Schemas["SellerDeposit"];
  step: Schemas["DepositStep"];
  /** The lot or the sale day. */
  subject: string;
  onDone(): void;
  onClose(): void;
}

export function DepositDialog({ actor, row, step, subject, onDone, onClose }: Props) {
  const { t } = useTranslation();
  const { deposit } = row;
  return (
    <ConfirmDialog
      title={t(STEPS[step].label)}
      confirm={t(STEPS[step].label)}
      action={() => recordDeposit(actor, deposit, step).then(onDone)}
      onClose={onClose}
    >
      <div className={styles.quote}>
        <strong>{subject}</strong>
        <p>{contactName(row.bidder)}</p>
      </div>
      <p>{t(STEPS[step].text)}</p>
      {actor === "admin" && (
        <Callout tone="info">{t("deskSales::inSellersPlace", { seller: row.sellerName })}</Callout>
      )}
      <TransferSlip amount={amountOfStep(deposit, step)} reference={deposit.reference} />
    </ConfirmDialog>
  );
}
