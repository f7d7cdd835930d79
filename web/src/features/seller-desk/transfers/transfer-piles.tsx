import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { consoleError, Failure } from "@/ui/console/failure";
import { sumEuros } from "@/ui/console/table/query-rows";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import type { Transfer } from "../api/transfers";
import styles from "../money.module.css";
import { MATCH_REFUSALS, type Pile, pileOf } from "./matching";
import { recordAsProposed } from "./transfer-actions";

interface Props {
  /** All that wait, whatever the list is filtered on. */
  transfers: Transfer[];
  nameOf(transfer: Transfer): string;
  onReview(transfer: Transfer): void;
  onSetAside(transfers: Transfer[]): void;
}

/** The waiting transfers in three piles, each with what to do about it. */
export function TransferPiles({ transfers, nameOf, onReview, onSetAside }: Props) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const totalOf = (rows: Transfer[]) => money(sumEuros(rows.map(({ amount }) => amount)));
  const record = useConsoleMutation(async (rows: Transfer[]) => {
    const outcomeOf = await recordAsProposed(rows);
    const refused = rows.flatMap((row) => {
      const outcome = outcomeOf(row);
      return outcome.isDone ? [] : [{ row, error: outcome.error }];
    });
    return { done: rows.filter((row) => outcomeOf(row).isDone), refused };
  });
  const { data: report } = record;
  // The button that had the focus leaves with its pile.
  const reportBox = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (report) reportBox.current?.focus();
  }, [report]);

  function pile(
    name: Pile,
    title: MessageKey,
    text: MessageKey,
    action: (rows: Transfer[], first: Transfer) => ReactNode,
  ) {
    // What was just recorded is still listed until the list has been read again.
    const rows = transfers.filter(
      (transfer) => pileOf(transfer) === name && !report?.done.includes(transfer),
    );
    return (
      rows[0] && (
        <div className={styles.pile}>
          <div>
            <h2>{t(title, { total: rows.length })}</h2>
            <p className={layout.note}>{t(text, { amount: totalOf(rows) })}</p>
          </div>
          {action(rows, rows[0])}
        </div>
      )
    );
  }

  return (
    <>
      {transfers.length > 0 && (
        <div className={styles.piles}>
          {pile("sure", "deskMatch::surePile", "deskMatch::sureText", (rows) => (
            <Button size="small" busy={record.isPending} onClick={() => record.mutate(rows)}>
              {t("deskTransfers::recordAll")}
            </Button>
          ))}
          {pile("doubtful", "deskMatch::doubtfulPile", "deskMatch::doubtfulText", (_, first) => (
            <Button variant="light" size="small" onClick={() => onReview(first)}>
              {t("deskTransfers::review")}
            </Button>
          ))}
          {pile("unknown", "deskMatch::unknownPile", "deskMatch::unknownText", (rows) => (
            <Button variant="light" size="small" onClick={() => onSetAside(rows)}>
              {t("deskTransfers::setAllAside")}
            </Button>
          ))}
        </div>
      )}
      <Failure error={record.error} />
      {report && (
        <div ref={reportBox} tabIndex={-1}>
          <Callout tone={report.refused.length > 0 ? "warning" : "good"} role="status">
            <p>
              {t("deskTransfers::recordedTotal", { total: report.done.length, amount: totalOf(report.done) })}
            </p>
            {report.refused.map(({ row, error }) => (
              <p key={row.id}>
                <strong>{nameOf(row)}</strong> {t(consoleError(error, MATCH_REFUSALS))}
              </p>
            ))}
          </Callout>
        </div>
      )}
    </>
  );
}
