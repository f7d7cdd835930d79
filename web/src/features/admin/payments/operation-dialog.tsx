import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { TextField } from "@/ui/field";
import { checkFilled } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import { settleOperation } from "../api/cards";
import { Facts } from "../facts";
import type { CardOperation } from "../models";
import { CardNote } from "./card-note";
import { CARD_KINDS, isStillOwed } from "./card-words";
import { OutcomeChoice } from "./outcome-choice";

const CHOICES = [
  ["done", "adminCards::wasDone", "adminCards::wasDoneText"],
  ["due", "adminCards::send", "adminCards::sendText"],
  ["failed", "adminCards::giveUp", "adminCards::giveUpText"],
] as const;

const OWED_CHOICES = [
  ["done", "adminCards::paidOtherwise", "adminCards::paidOtherwiseText"],
  CHOICES[1],
] as const;

export function OperationDialog({ operation, onClose }: { operation: CardOperation; onClose(): void }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { values, field, set, onSubmit } = useForm({ outcome: "", reason: "" }, ({ outcome, reason }) => ({
    outcome: outcome ? undefined : ("adminCards::choose" as const),
    reason: checkFilled(reason),
  }));
  const settle = () =>
    settleOperation(operation.id, {
      status: values.outcome as CardOperation["status"],
      reason: values.reason,
    });

  return (
    <ConfirmDialog
      title={t(CARD_KINDS[operation.kind])}
      confirm={t("action::save")}
      guard={onSubmit}
      action={settle}
      onClose={onClose}
    >
      <p>
        {t("adminCards::lookUp", { reference: operation.reference, amount: formats.money(operation.amount) })}
      </p>
      {operation.transactionNumber !== null && (
        <Facts facts={[[t("adminCards::transactionNumber"), operation.transactionNumber]]} />
      )}
      <CardNote note={operation.note} />
      <OutcomeChoice
        choices={isStillOwed(operation) ? OWED_CHOICES : CHOICES}
        {...field("outcome")}
        onChange={(outcome) => set("outcome", outcome)}
      />
      <TextField label={t("admin::reason")} maxLength={1000} autoComplete="off" {...field("reason")} />
    </ConfirmDialog>
  );
}
