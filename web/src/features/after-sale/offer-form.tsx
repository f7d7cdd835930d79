import { type SubmitEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { parseAmount } from "@/lib/money/parse-amount";
import { Button } from "@/ui/button";
import { TextField } from "@/ui/field";
import styles from "./after-sale.module.css";

interface Props {
  /** The least that the law allows. */
  minimum: number | null;
  /** The lowest price at which he can buy the lot, which an offer must stay under. */
  asked: number | null;
  /** Whether it would take the place of an open offer. */
  replaces: boolean;
  onAmount(euros: number): void;
}

export function OfferForm({ minimum, asked, replaces, onAmount }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [text, setText] = useState("");
  const [submitted, setSubmitted] = useState<string | null>(null);
  const amount = parseAmount(text, formats.culture);

  function problem(): string | undefined {
    if (!amount) return t("bid::unreadable");
    if (minimum !== null && amount < minimum)
      return t("bid::underMinimum", { amount: formats.money(minimum) });
    if (asked !== null && amount >= asked) return t("unsoldLot::overAsked", { amount: formats.money(asked) });
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setSubmitted(text);
    if (amount && !problem()) onAmount(amount);
  }

  return (
    <form className={styles.form} noValidate onSubmit={submit}>
      <TextField
        label={t("unsoldLot::amount")}
        inputMode="decimal"
        autoComplete="off"
        enterKeyHint="go"
        suffix="€"
        value={text}
        onChange={(event) => setText(event.target.value)}
        hint={minimum === null ? undefined : t("bid::minimum", { amount: formats.money(minimum) })}
        error={text === submitted ? problem() : undefined}
      />
      <Button type="submit" variant={asked === null && !replaces ? "electric" : "light"}>
        {t(replaces ? "unsoldLot::replace" : "unsoldLot::make")}
      </Button>
    </form>
  );
}
