import { Callout } from "@/ui/callout";
import styles from "../record.module.css";
import type { Check } from "../use-check";
import type { VerifiedSale } from "../verifier/verify";
import { Bids } from "./bids";
import { Caveats } from "./caveats";
import { changeEntries } from "./changes";
import { Entries } from "./entries";
import { endEntries, explainEnd } from "./explain-end";
import { explainPrice } from "./explain-price";
import { OwnReceipts } from "./own-receipts";
import { Section } from "./section";
import { useWords } from "./use-words";
import type { Words } from "./words";

/** A sale that has passed the check, in plain words. */
export function Story({ sale, check }: { sale: VerifiedSale; check: Check }) {
  const words = useWords();
  const { t } = words;
  const me = sale.receipts[0]?.bid?.bidder ?? check.ownNumber;
  const changes = changeEntries(sale, words);

  return (
    <>
      <Callout tone="good" role="alert" title={t("check::passed")}>
        <p>{t("check::passedText")}</p>
        <p className={styles.result}>{result(sale, me, words)}</p>
      </Callout>
      <Caveats caveats={sale.heading.caveats} remarks={sale.remarks} hasLostKey={check.hasLostKey} />
      {sale.close.price !== null && (
        <Section title={t("story::price")}>
          <p>{explainPrice(sale, words).join(" ")}</p>
        </Section>
      )}
      <Bids events={sale.events} me={me} />
      <Section title={t("story::end")}>
        <p>{explainEnd(sale, words).join(" ")}</p>
        <Entries entries={endEntries(sale, words)} />
      </Section>
      {changes.length > 0 && (
        <Section title={t("story::changes")}>
          <Entries entries={changes} />
        </Section>
      )}
      <OwnReceipts sale={sale} kept={check.kept} />
      <Section title={t("unproved::title")}>
        <ul className={styles.points}>
          <li>{t("unproved::bidders")}</li>
          <li>{t("unproved::statements")}</li>
          <li>{t(sale.receipts.length > 0 ? "unproved::afterReceipts" : "unproved::noReceipts")}</li>
          {sale.terms.reserve?.commitment && <li>{t("unproved::reserve")}</li>}
        </ul>
      </Section>
      <Section title={t("story::fingerprint")}>
        <code className={styles.code} translate="no">
          {sale.fingerprint}
        </code>
        <p>{t("story::fingerprintText")}</p>
      </Section>
    </>
  );
}

function result({ close, isAccepted, terms }: VerifiedSale, me: number | null, { t, money }: Words): string {
  const { outcome, leader, price } = close;
  if (leader === null || price === null)
    return t(outcome === "withdrawn" ? "story::withdrawn" : "story::noBids");
  const sentences = [
    leader === me
      ? t("story::youLead", { price: money(price) })
      : t("story::otherLeads", { alias: leader, price: money(price) }),
  ];
  if (outcome === "reserve_not_met") sentences.push(t("story::underReserve"));
  if (isAccepted) sentences.push(t("story::accepted"));
  else if (outcome === "won" && terms.awardMode === "seller") sentences.push(t("story::sellerDecides"));
  return sentences.join(" ");
}
