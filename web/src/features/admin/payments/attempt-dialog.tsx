import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { TextField } from "@/ui/field";
import { checkFilled } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import styles from "../admin.module.css";
import { settleAttempt } from "../api/cards";
import { Facts } from "../facts";
import type { CardAttempt } from "../models";
import { CardNote } from "./card-note";
import { CARD_KINDS, FURTHER_SUCCESS, hasFurtherSuccess } from "./card-words";
import { OutcomeChoice } from "./outcome-choice";

const CHOICES = [
  ["accepted", "adminCards::wasAccepted", "adminCards::wasAcceptedText"],
  ["expired", "adminCards::wasNotAccepted", "adminCards::wasNotAcceptedText"],
] as const;

/** The two numbers go together, or not at all. */
const checkNumber = (text: string, other: string): MessageKey | undefined =>
  !(text + other).trim() || /^\d{1,10}$/.test(text.trim()) ? undefined : "admin::wholeNumber";

export function AttemptDialog({ attempt, onClose }: { attempt: CardAttempt; onClose(): void }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [notified] = attempt.unconfirmed;
  const { values, field, set, onSubmit } = useForm(
    {
      outcome: "",
      call: String(notified?.callNumber ?? ""),
      transaction: String(notified?.transactionNumber ?? ""),
      reason: "",
    },
    ({ outcome, call, transaction, reason }) => ({
      outcome: outcome ? undefined : ("adminCards::choose" as const),
      call: outcome === "accepted" ? checkNumber(call, transaction) : undefined,
      transaction: outcome === "accepted" ? checkNumber(transaction, call) : undefined,
      reason: checkFilled(reason),
    }),
  );
  const accepted = values.outcome === "accepted";
  const numberOf = (text: string) => (accepted && text.trim() ? Number(text) : null);
  const settle = () =>
    settleAttempt(attempt.reference, {
      accepted,
      callNumber: numberOf(values.call),
      transactionNumber: numberOf(values.transaction),
      reason: values.reason,
    });

  return (
    <ConfirmDialog
      title={t(CARD_KINDS[attempt.purpose])}
      confirm={t("action::save")}
      guard={onSubmit}
      action={settle}
      words={{ invalid_request: "adminCards::badNumbers" }}
      onClose={onClose}
    >
      <p>
        {t("adminCards::lookUp", { reference: attempt.reference, amount: formats.money(attempt.amount) })}
      </p>
      {notified && <Facts facts={[[t("adminCards::transactionNumber"), notified.transactionNumber]]} />}
      <CardNote note={hasFurtherSuccess(attempt) ? FURTHER_SUCCESS : attempt.note} />
      <OutcomeChoice
        choices={CHOICES}
        {...field("outcome")}
        onChange={(outcome) => set("outcome", outcome)}
      />
      {accepted && (
        <>
          <div className={styles.pair}>
            <TextField label={t("adminCards::callNumber")} inputMode="numeric" {...field("call")} />
            <TextField
              label={t("adminCards::transactionNumber")}
              inputMode="numeric"
              {...field("transaction")}
            />
          </div>
          <p className={layout.note}>{t("adminCards::numbersHint")}</p>
        </>
      )}
      <TextField label={t("admin::reason")} maxLength={1000} autoComplete="off" {...field("reason")} />
    </ConfirmDialog>
  );
}
