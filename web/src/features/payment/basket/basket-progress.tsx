import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { toCents, toEuros } from "@/lib/money/cents";
import { Callout } from "@/ui/callout";
import type { Basket } from "../api/baskets";
import styles from "../payment.module.css";
import { useAwardWords } from "../public/use-award-words";
import { type Stage, stagesOf } from "./groups";
import { sumOf } from "./sums";

/** What the buyer has to do or to wait for, and what is owed back to him. */
export function BasketProgress({ basket: { purchases, summary, waitsForDay } }: { basket: Basket }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const stages = stagesOf(purchases);
  const toCard = toEuros(toCents(sumOf(purchases, (lot) => lot.refundDue)) - toCents(summary.toSendBack));
  const refunded = sumOf(purchases, (lot) => lot.refunded);

  return (
    <div className={styles.lines} role="status">
      {stages.map((stage) => (
        <StageNote key={stage.asOne.productId} stage={stage} waitsForDay={waitsForDay} />
      ))}
      {stages.length === 0 && (
        <Callout tone={summary.lots > 0 ? "good" : "neutral"}>
          {t(summary.lots > 0 ? "basket::allCollected" : "basket::nothingLeft")}
        </Callout>
      )}
      {summary.toSendBack > 0 && (
        <Callout tone="info">{t("withdrawal::transferDue", { amount: money(summary.toSendBack) })}</Callout>
      )}
      {toCard > 0 && <Callout tone="info">{t("purchase::refundDue", { amount: money(toCard) })}</Callout>}
      {refunded > 0 && (
        <Callout tone="neutral">{t("purchase::refunded", { amount: money(refunded) })}</Callout>
      )}
    </div>
  );
}

function StageNote({ stage: { count, asOne }, waitsForDay }: { stage: Stage; waitsForDay: boolean }) {
  const { t } = useTranslation();
  const { tone, label, text } = useAwardWords(asOne, waitsForDay);
  return (
    <Callout tone={tone} title={`${label} · ${t("basket::lots", { count })}`}>
      {text}
    </Callout>
  );
}
