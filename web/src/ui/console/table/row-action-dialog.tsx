import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "../../button";
import { Callout } from "../../callout";
import { Dialog } from "../../dialog";
import { SelectField, TextField } from "../../field";
import formStyles from "../../form/form.module.css";
import { checkFilled } from "../../form/form-checks";
import { useForm } from "../../form/use-form";
import { consoleError, type ErrorWords, Failure } from "../failure";
import { useConsoleMutation } from "../use-console-mutation";
import type { RowKey } from "./column";
import { sumEuros } from "./query-rows";
import styles from "./row-action-dialog.module.css";
import { type Outcome, runEach } from "./run-each";

/** Something that can be done to each row of a selection: through that row's own route, or in one request. */
export type RowAction<Row> = ActionWords<Row> &
  (
    | { run(row: Row, reason: string): Promise<unknown> }
    | { runAll(rows: Row[], reason: string): Promise<(row: Row) => Outcome> }
  );

interface ActionWords<Row> {
  label: string;
  /** Left out, every row can take it. */
  appliesTo?(row: Row): boolean;
  /** What it does to one row. */
  text?: string;
  /** The euros that it moves for a row, which the preview adds up. */
  amountOf?(row: Row): number;
  /** More to say of the rows that can take it. */
  preview?(rows: Row[]): ReactNode;
  /** Asks for one reason for them all, or for what `label` names: a text, or one of `options`. */
  reason?: {
    label?: string;
    hint?: string;
    maxLength?: number;
    optional?: boolean;
    options?: { value: string; label: string }[];
  };
  words?: ErrorWords;
}

interface Props<Row> {
  action: RowAction<Row>;
  rows: Row[];
  rowKey(row: Row): RowKey;
  rowName(row: Row): string;
  onStart?(): void;
  onClose(): void;
}

/** Previews an action on a selection, runs it with its progress, and reports by row. */
export function RowActionDialog<Row>({ action, rows, rowKey, rowName, onStart, onClose }: Props<Row>) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { label, text, amountOf, reason, appliesTo = () => true } = action;
  const able = rows.filter((row) => appliesTo(row));
  const unable = rows.filter((row) => !appliesTo(row));
  const form = useForm({ reason: reason?.options?.[0]?.value ?? "" }, (values) => ({
    reason: reason && !reason.optional ? checkFilled(values.reason) : undefined,
  }));
  const [outcomes, setOutcomes] = useState<ReadonlyMap<Row, Outcome>>(new Map());
  const stopper = useRef<AbortController>(undefined);
  useEffect(() => () => stopper.current?.abort(), []);

  const done = able.filter((row) => outcomes.get(row)?.isDone);
  const left = able.filter((row) => !outcomes.get(row)?.isDone);
  const run = useConsoleMutation(async () => {
    onStart?.();
    stopper.current = new AbortController();
    setOutcomes(new Map(done.map((row) => [row, { isDone: true }])));
    const typed = form.values.reason.trim();
    if ("runAll" in action) {
      const outcomeOf = await action.runAll(left, typed);
      return setOutcomes(
        (known) => new Map([...known, ...left.map((row) => [row, outcomeOf(row)] as const)]),
      );
    }
    return runEach(
      left,
      (row) => action.run(row, typed),
      (row, outcome) => setOutcomes((known) => new Map(known).set(row, outcome)),
      stopper.current.signal,
    );
  });

  function failureOf(row: Row) {
    const outcome = outcomes.get(row);
    return t(outcome && !outcome.isDone ? consoleError(outcome.error, action.words) : "table::notTried");
  }
  const listOf = (title: string, listed: Row[], noteOf?: (row: Row) => string) =>
    listed.length > 0 && (
      <details className={styles.rows} open={noteOf !== undefined}>
        <summary>{title}</summary>
        <ul>
          {listed.map((row) => (
            <li key={rowKey(row)}>
              {rowName(row)}
              {noteOf && <span>{noteOf(row)}</span>}
            </li>
          ))}
        </ul>
      </details>
    );

  if (run.isIdle) {
    return (
      <Dialog title={label} onClose={onClose}>
        <form className={formStyles.form} noValidate onSubmit={form.onSubmit(() => run.mutate())}>
          {listOf(t("table::able", { total: able.length }), able)}
          {listOf(t("table::unable", { total: unable.length }), unable)}
          {text && (
            <p>
              <strong>{t("table::eachRow")}</strong> {text}
            </p>
          )}
          {amountOf && <strong>{t("table::amount", { amount: money(sumEuros(able.map(amountOf))) })}</strong>}
          {action.preview?.(able)}
          {reason?.options && (
            <SelectField
              label={reason.label ?? t("console::reason")}
              hint={reason.hint}
              {...form.field("reason")}
            >
              {reason.options.map((option) => (
                <option key={option.value} value={option.value}>
                  {option.label}
                </option>
              ))}
            </SelectField>
          )}
          {reason && !reason.options && (
            <TextField
              label={reason.label ?? t("console::reason")}
              hint={reason.hint}
              maxLength={reason.maxLength ?? 1000}
              autoComplete="off"
              {...form.field("reason")}
            />
          )}
          <div className={formStyles.steering}>
            <Button variant="light" onClick={onClose}>
              {t("action::back")}
            </Button>
            <Button type="submit" variant="dark">
              {label}
            </Button>
          </div>
        </form>
      </Dialog>
    );
  }

  const counts = { done: done.length, total: able.length };
  const isStepwise = "run" in action;
  const canStop = run.isPending && isStepwise;
  return (
    <Dialog title={label} onClose={onClose}>
      {run.isPending && (
        <label className={styles.progress}>
          {t(isStepwise ? "table::progress" : "table::able", counts)}
          <progress max={able.length} value={isStepwise ? outcomes.size : undefined} />
        </label>
      )}
      <Failure error={run.error} words={action.words} />
      {run.isSuccess && (
        <>
          <Callout tone={left.length > 0 ? "warning" : "good"} role="status">
            {t("table::progress", counts)}
          </Callout>
          {listOf(t("table::failed", { total: left.length }), left, failureOf)}
          {listOf(t("table::done", { total: done.length }), done)}
          {listOf(t("table::unable", { total: unable.length }), unable)}
        </>
      )}
      <div className={formStyles.steering}>
        {!run.isPending && left.length > 0 && (
          <Button variant="light" onClick={() => run.mutate()}>
            {t("action::retry")}
          </Button>
        )}
        <Button
          autoFocus
          variant="dark"
          busy={run.isPending && !canStop}
          onClick={canStop ? () => stopper.current?.abort() : onClose}
        >
          {t(canStop ? "table::stop" : "table::finish")}
        </Button>
      </div>
    </Dialog>
  );
}
