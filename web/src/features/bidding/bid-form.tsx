import { type SubmitEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import type { BidKind, Product, SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { parseAmount } from "@/lib/money/parse-amount";
import { Button } from "@/ui/button";
import { TextField } from "@/ui/field";
import { SegmentedControl } from "@/ui/segmented-control";
import styles from "./bid-form.module.css";
import { type Draft, draftBid } from "./draft";
import { leastAmount, quickAmounts } from "./public/amounts";

interface Props {
  sale: SaleState;
  ladder: Product["bidSteps"];
  /** Null unless this bidder leads. */
  leadingMaximum: number | null;
  text: string;
  onTextChange(text: string): void;
  disabled: boolean;
  onDraft(draft: Draft): void;
}

export function BidForm({ sale, ladder, leadingMaximum, text, onTextChange, disabled, onDraft }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [kind, setKind] = useState<BidKind>("fixed");
  const [refusedText, setRefusedText] = useState<string | null>(null);
  const leading = leadingMaximum !== null;

  // The leader can only move his maximum. The choice stays when he loses the lead,
  // or the maximum that he is typing would turn into a fixed bid.
  if (leading && kind === "fixed") setKind("auto");

  const least = leastAmount(sale, leading);
  const minimum = { amount: formats.money(least) };
  const amount = parseAmount(text, formats.culture);
  const acceptable = amount !== null && amount >= least;
  const problem = amount === null ? t("bid::unreadable") : t("bid::underMinimum", minimum);

  const propose = (euros: number) => onDraft(draftBid(kind, euros, leadingMaximum));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setRefusedText(acceptable ? null : text);
    if (acceptable) propose(amount);
  }

  return (
    <form className={styles.form} noValidate onSubmit={submit}>
      <div className={styles.kind}>
        <SegmentedControl<BidKind>
          label={t("bid::kind")}
          value={kind}
          onChange={setKind}
          options={[
            { value: "fixed", label: t("bid::fixed"), disabled: leading },
            { value: "auto", label: t("bid::auto") },
          ]}
        />
        <p>{t(kind === "auto" ? "bid::autoHelp" : "bid::fixedHelp")}</p>
      </div>
      <fieldset className={styles.quick} disabled={disabled}>
        <legend className="visually-hidden">{t("bid::quickAmounts")}</legend>
        {quickAmounts(sale, ladder, leadingMaximum).map((quick, rung) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a button keeps its place, and the focus, when the price moves
          <Button key={rung} variant="light" size="small" onClick={() => propose(quick)}>
            {formats.money(quick)}
          </Button>
        ))}
      </fieldset>
      <TextField
        label={t(kind === "auto" ? "bid::yourMaximum" : "bid::yourAmount")}
        inputMode="decimal"
        autoComplete="off"
        enterKeyHint="go"
        suffix="€"
        value={text}
        onChange={(event) => onTextChange(event.target.value)}
        hint={t("bid::minimum", minimum)}
        error={text === refusedText && !acceptable ? problem : undefined}
      />
      <Button type="submit" disabled={disabled}>
        {t(leading ? "bid::changeMaximum" : "bid::submit")}
      </Button>
    </form>
  );
}
