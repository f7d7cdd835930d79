import type { KeptReceipt } from "../receipts/shelf";
import styles from "../record.module.css";
import type { VerifiedSale } from "../verifier/verify";
import { Moment } from "./entries";
import { Folded } from "./folded";
import { Section } from "./section";
import { useWords } from "./use-words";

/** Each is listed, since only its owner can tell a receipt for a bid that he never placed. */
export function OwnReceipts({ sale, kept }: { sale: VerifiedSale; kept: KeptReceipt[] }) {
  const { t, money } = useWords();
  const inTime = new Set(
    kept
      .filter(({ keptAt }) => keptAt < sale.close.time)
      .map((bid) => `${bid.number} ${bid.time} ${bid.amount}`),
  );
  const bids = sale.receipts
    .flatMap(({ bid }, id) =>
      bid ? [{ ...bid, id, wasKept: inTime.has(`${bid.number} ${bid.time} ${bid.amount}`) }] : [],
    )
    .sort((a, b) => a.number - b.number);
  const last = bids.at(-1);
  if (!last) return null;

  return (
    <Section title={t("story::receipts")}>
      <p>
        {t("story::lastReceipt", { amount: money(last.amount) })} {t("story::receiptsMatch")}{" "}
        {bids.some(({ wasKept }) => wasKept) && t("story::receiptsKept")}{" "}
        {bids.some(({ wasKept }) => !wasKept) && t("story::receiptsLate")}
      </p>
      <Folded items={bids}>
        {({ id, time, kind, amount, byPlan, wasKept }) => (
          <li key={id}>
            <Moment time={time} />
            <span className={styles.what}>
              {t(kind === "auto" ? "storyRow::maximum" : "bid::fixed")}
              {byPlan && ` (${t("storyRow::byPlan")})`}
              <span className={styles.note}>{t(wasKept ? "storyRow::kept" : "storyRow::late")}</span>
            </span>
            <span className={styles.amount}>{money(amount)}</span>
          </li>
        )}
      </Folded>
    </Section>
  );
}
