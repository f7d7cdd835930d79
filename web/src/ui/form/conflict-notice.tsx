import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../button";
import { Callout } from "../callout";
import { DataTable } from "../data-table";
import { ComparedText } from "./compared-text";
import type { Conflict } from "./edited-record";
import styles from "./form.module.css";

/** Puts one field of a form into words. It gives nothing for a field that the user never sees. */
export type DescribeField<Values> = (
  name: keyof Values,
  values: Values,
) => { label: string; text: string } | undefined;

interface Props<Values> {
  record: { values: Values; conflict: Conflict<Values> | undefined; takeTheirs(name: keyof Values): void };
  describe: DescribeField<Values>;
}

/** After a save that was refused as stale, lists what someone else changed and which value the form now holds. */
export function ConflictNotice<Values>({
  record: { values, conflict, takeTheirs },
  describe,
}: Props<Values>) {
  const { t } = useTranslation();
  const box = useRef<HTMLElement>(null);
  const theirs = conflict?.theirs;

  // The button that saves may be a long way from this notice.
  useEffect(() => {
    if (!theirs) return;
    box.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "center" });
  }, [theirs]);

  if (!conflict) return null;

  const rows = [...conflict.disputed, ...conflict.taken].flatMap((name) => {
    const isDisputed = conflict.disputed.includes(name);
    const their = describe(name, conflict.theirs);
    const mine = describe(name, isDisputed ? values : conflict.mine)?.text ?? "";
    return their ? [{ name, label: their.label, theirs: their.text, mine, isDisputed }] : [];
  });

  function choose(name: keyof Values) {
    takeTheirs(name);
    // The button that was pressed goes, and would take the focus with it.
    box.current?.focus({ preventScroll: true });
  }

  return (
    <section ref={box} className={styles.conflict} aria-label={t("conflict::title")} tabIndex={-1}>
      <Callout tone="warning" role="alert" title={t("conflict::title")}>
        {t("conflict::text")}
      </Callout>
      <DataTable
        label={t("conflict::changes")}
        rows={rows}
        rowKey={({ name }) => String(name)}
        columns={[
          { header: t("conflict::field"), bare: true, cell: ({ label }) => <strong>{label}</strong> },
          {
            header: t("conflict::theirs"),
            cell: (row) => <ComparedText text={row.theirs} other={row.mine} />,
          },
          {
            header: t("conflict::yours"),
            cell: (row) => <ComparedText text={row.mine} other={row.theirs} />,
          },
          {
            header: t("conflict::kept"),
            cell: ({ name, label, isDisputed }) => (
              <div className={styles.choice}>
                {t(isDisputed ? "conflict::yours" : "conflict::theirs")}
                {isDisputed && (
                  <Button variant="light" size="small" onClick={() => choose(name)}>
                    {t("conflict::takeTheirs")} <span className="visually-hidden">{label}</span>
                  </Button>
                )}
              </div>
            ),
          },
        ]}
      />
    </section>
  );
}
