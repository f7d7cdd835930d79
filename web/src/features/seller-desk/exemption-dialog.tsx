import { useState } from "react";
import { useTranslation } from "react-i18next";
import { contactName } from "@/features/staff/public/contact-card";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { sumEuros } from "@/ui/console/table/query-rows";
import { SelectField, TextField } from "@/ui/field";
import { checkFilled } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import { type Award, exemptFromVat } from "./api/awards";
import { throwIfRefused } from "./api/tally";
import { AWARD_REFUSALS, GROUNDS } from "./award-wording";
import styles from "./desk.module.css";
import { LotLines } from "./lot-lines";
import { OneBuyerDialog } from "./one-buyer-dialog";

interface Props {
  awards: Award[];
  onDone(subject: string): void;
  onClose(): void;
}

/** Invoices one buyer's lots anew without VAT. The lots that are refused stay in it. */
export function ExemptionDialog({ awards, onDone, onClose }: Props) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const [left, setLeft] = useState(awards);
  const [first] = awards;
  const form = useForm({ ground: "", proof: "" }, ({ proof }) => ({ proof: checkFilled(proof) }));
  const grounds = first?.exemptionGrounds ?? [];
  const ground = grounds.find((each) => each === form.values.ground) ?? grounds[0];
  const title = t("deskVat::title");
  if (!first || !ground || awards.some(({ buyer }) => buyer.clientId !== first.buyer.clientId))
    return <OneBuyerDialog title={title} onClose={onClose} />;

  const { buyer } = first;
  const exempt = async () => {
    const tally = await exemptFromVat(left, { ground, proof: form.values.proof.trim() });
    if (tally.refused.length > 0)
      setLeft(left.filter(({ purchase }) => !tally.done.includes(purchase.productId)));
    throwIfRefused(tally);
    onDone(`${title} · ${contactName(buyer)}`);
  };

  return (
    <ConfirmDialog
      title={title}
      confirm={title}
      guard={form.onSubmit}
      action={exempt}
      words={AWARD_REFUSALS}
      onClose={onClose}
    >
      <div className={styles.quote}>
        <strong>{contactName(buyer)}</strong>
        <p>{[buyer.city, buyer.country, buyer.vatNumber].filter(Boolean).join(" · ")}</p>
      </div>
      {left.length < awards.length && (
        <Callout tone="warning" role="status">
          {t("table::progress", { done: awards.length - left.length, total: awards.length })}.{" "}
          {t("table::failed", { total: left.length })}
        </Callout>
      )}
      <LotLines awards={left} amountOf={({ cost }) => cost.total} />
      <p>
        {t("deskVat::text", { amount: money(sumEuros(left.map(({ purchase }) => purchase.cost.lotVat))) })}
      </p>
      <SelectField label={t("deskVat::ground")} {...form.field("ground")} value={ground}>
        {grounds.map((each) => (
          <option key={each} value={each}>
            {t(GROUNDS[each].label)}
          </option>
        ))}
      </SelectField>
      <TextField
        label={t("deskVat::proof")}
        hint={t(GROUNDS[ground].proof)}
        maxLength={200}
        autoComplete="off"
        {...form.field("proof")}
      />
    </ConfirmDialog>
  );
}
