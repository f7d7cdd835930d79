import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../button";
import { Callout } from "../callout";
import { DataTable } from "../data-table";
import { ComparedText } from "./compared-text";
import { compareFields, type DescribeField } from "./describe-fields";
import type { Conflict } from "./edited-record";
import styles from "./form.module.css";
import { pickFields } from "./merge-fields";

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
    box.current?.scrollIntoView({ block: "start" });
  }, [theirs]);

  if (!conflict) return null;

  const rows = compareFields([...conflict.disputed, ...conflict.taken], describe, conflict.theirs, {
    ...conflict.mine,
    ...pickFields(values, conflict.disputed),
  });
  const isDisputed = (name: keyof Values) => conflict.disputed.includes(name);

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
            cell: (row) => <ComparedText text={row.first} other={row.second} />,
          },
          {
            header: t("conflict::yours"),
            cell: (row) => <ComparedText text={row.second} other={row.first} />,
          },
          {
            header: t("conflict::kept"),
            cell: ({ name, label }) => (
              <div className={styles.choice}>
                {t(isDisputed(name) ? "conflict::yours" : "conflict::theirs")}
                {isDisputed(name) && (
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
