import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSiteConfig } from "@/lib/api/site-config";
import { useFormats } from "@/lib/i18n/use-formats";
import { parseAmount } from "@/lib/money/parse-amount";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { TextField } from "@/ui/field";
import formStyles from "@/ui/form/form.module.css";
import { useFields } from "@/ui/form/use-form";
import { type Destination, recordTransfer } from "../api/transfers";
import styles from "../desk.module.css";
import { TransferSlip } from "../transfer-slip";
import { useServerNow } from "../use-server-now";
import { MATCH_REFUSALS } from "./matching";
import { TransferEffect } from "./transfer-effect";

const TWO_YEARS_MS = 730 * 86_400_000;

interface Props {
  buyerName: string;
  references: string[];
  to: Destination;
  onDone(subject: string): void;
  onClose(): void;
  /** More about what it is for. */
  children?: ReactNode;
}

/** Records a transfer that the seller reads on his account. Until he types otherwise, it is all that is due, today. */
export function TypedTransferDialog({ buyerName, references, to, onDone, onClose, children }: Props) {
  const { t } = useTranslation();
  const { money, culture } = useFormats();
  const nowMs = useServerNow() ?? Date.now();
  // This locale writes a date as its input does.
  const dayOf = new Intl.DateTimeFormat("sv-SE", { timeZone: useSiteConfig()?.timeZone }).format;
  const [earliest, today] = [dayOf(nowMs - TWO_YEARS_MS), dayOf(nowMs)];
  const due = to.expectedDue;
  const dueText = due.toLocaleString(culture, { useGrouping: false, minimumFractionDigits: 2 });

  const usual = { date: today, amount: due > 0 ? dueText : "", label: "" };
  const [typed, setTyped] = useState<Partial<typeof usual>>({});
  const values = { ...usual, ...typed };
  const amount = parseAmount(values.amount, culture);
  const form = useFields({ values, setValues: (change) => setTyped(change(values)) }, ({ date }) => ({
    date: date >= earliest && date <= today ? undefined : "deskTransfers::badDate",
    amount: amount === null ? "deskTransfers::badAmount" : undefined,
  }));

  async function record() {
    if (amount === null) return;
    await recordTransfer({ date: values.date, amount, label: values.label.trim() || undefined, to });
    onDone(`${money(amount)} · ${buyerName}`);
  }

  return (
    <ConfirmDialog
      title={t("deskTransfers::type")}
      confirm={t("deskTransfers::record")}
      guard={form.onSubmit}
      action={record}
      words={MATCH_REFUSALS}
      onClose={onClose}
    >
      <div className={styles.quote}>
        <strong>{buyerName}</strong>
        <p>{t("deskTransfers::checkFirst")}</p>
      </div>
      {children}
      <TransferSlip isDue amount={due} reference={[...new Set(references)].join(", ")} />
      <div className={formStyles.pair}>
        <TextField
          label={t("deskTransfers::date")}
          type="date"
          min={earliest}
          max={today}
          {...form.field("date")}
        />
        <TextField
          label={t("deskTransfers::amount")}
          inputMode="decimal"
          autoComplete="off"
          suffix="€"
          {...form.field("amount")}
        />
      </div>
      <TextField
        label={t("deskTransfers::optionalLabel")}
        maxLength={140}
        autoComplete="off"
        {...form.field("label")}
      />
      {amount !== null && <TransferEffect amount={amount} due={due} />}
    </ConfirmDialog>
  );
}
