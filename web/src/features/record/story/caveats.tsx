import { Callout } from "@/ui/callout";
import styles from "../record.module.css";
import type { Heading } from "../verifier/record";
import type { Remark } from "../verifier/sale";
import { useWords } from "./use-words";

interface Props {
  caveats: Heading["caveats"];
  remarks?: Remark[];
  hasLostKey: boolean;
}

/** What is no fault, but must be read with the verdict. */
export function Caveats({ caveats, remarks = [], hasLostKey }: Props) {
  const { t, date, money } = useWords();
  const texts = new Set([
    ...caveats.map(({ kind, time, text }) => {
      if (kind === "unsigned") return t("caveat::unsigned", { date: date(time) });
      // A newer server may have caveats that this page has no words for.
      return kind === "restored" ? t("caveat::restored", { date: date(time) }) : text;
    }),
    ...remarks.map((remark) => {
      if (remark.kind === "cancelled") return t("caveat::cancelled");
      return remark.kind === "unreceipted"
        ? t("caveat::unreceipted", { amounts: remark.amounts.map(money).join(" · ") })
        : t("caveat::offeredMore", { offered: money(remark.offered), maximum: money(remark.maximum) });
    }),
    ...(hasLostKey ? [t("caveat::lostKey")] : []),
  ]);
  if (texts.size === 0) return null;
  return (
    <Callout tone="warning" title={t("caveat::title")}>
      <ul className={styles.points}>
        {[...texts].map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </Callout>
  );
}
