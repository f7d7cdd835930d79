import { Badge } from "@/ui/badge";
import styles from "../record.module.css";
import type { SaleEvent } from "../verifier/apply-line";
import { bidRows } from "./bid-rows";
import { Moment } from "./entries";
import { Folded } from "./folded";
import { Section } from "./section";
import { useWords } from "./use-words";

export function Bids({ events, me }: { events: SaleEvent[]; me: number | null }) {
  const { t, money } = useWords();
  const rows = bidRows(events);
  if (rows.length === 0) return null;
  return (
    <Section title={t("story::bids")}>
      <Folded items={rows}>
        {({ id, time, bidder, amount, note, isCancelled }) => (
          <li key={id}>
            <Moment time={time} />
            <span className={styles.what}>
              {bidder === me ? (
                <Badge tone="dark">{t("history::you")}</Badge>
              ) : (
                t("history::alias", { alias: bidder })
              )}
              <span className={styles.note}>{t(note)}</span>
              {isCancelled && <Badge tone="warning">{t("history::cancelled")}</Badge>}
            </span>
            <span className={styles.amount}>{isCancelled ? <s>{money(amount)}</s> : money(amount)}</span>
          </li>
        )}
      </Folded>
    </Section>
  );
}
