import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import type { Basket } from "../api/baskets";
import { throwIfRefused } from "../api/tally";
import { matchTransfers, type Proposal, type Transfer } from "../api/transfers";
import styles from "../desk.module.css";
import { TransferSlip } from "../transfer-slip";
import { BasketPicker } from "./basket-picker";
import { destinationOf, MATCH_REFUSALS } from "./matching";
import { TransferEffect } from "./transfer-effect";

interface Props {
  transfer: Transfer;
  name: string;
  /** Left out, the baskets are searched for. */
  proposal?: Proposal;
  onDone(subject: string): void;
  onClose(): void;
}

/** Records a line of a statement against one buyer's baskets. */
export function MatchDialog({ transfer, name, proposal, onDone, onClose }: Props) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const [baskets, setBaskets] = useState<Basket[]>(proposal?.baskets ?? []);
  const [isChecked, setChecked] = useState(false);
  const to = destinationOf(baskets);
  const buyerName = baskets[0]?.buyerName;

  async function record() {
    throwIfRefused(await matchTransfers([{ transferId: transfer.id, to }]));
    onDone(`${money(transfer.amount)} · ${buyerName}`);
  }

  return (
    <ConfirmDialog
      title={t(proposal ? "deskMatch::choose" : "deskMatch::byHand")}
      confirm={t("deskTransfers::record")}
      guard={(proceed) => () => (baskets.length > 0 ? proceed() : setChecked(true))}
      action={record}
      words={MATCH_REFUSALS}
      onClose={onClose}
    >
      <div className={styles.quote}>
        <strong>{name}</strong>
        <p>{transfer.label}</p>
      </div>
      {proposal ? (
        <>
          <p>{t("table::labelled", { label: t("deskSales::buyer"), value: buyerName })}</p>
          <TransferSlip
            isDue
            amount={to.expectedDue}
            reference={baskets.map(({ reference }) => reference).join(", ")}
          />
        </>
      ) : (
        <BasketPicker amount={transfer.amount} chosen={baskets} onChange={setBaskets} />
      )}
      {proposal?.mayBeDuplicate && <Callout tone="warning">{t("deskMatch::duplicateText")}</Callout>}
      {baskets.length > 0 && <TransferEffect amount={transfer.amount} due={to.expectedDue} />}
      {baskets.length === 0 && isChecked && (
        <Callout tone="bad" role="alert">
          {t("deskMatch::chooseBasket")}
        </Callout>
      )}
    </ConfirmDialog>
  );
}
