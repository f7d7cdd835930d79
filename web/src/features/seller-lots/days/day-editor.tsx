import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useDuties } from "@/features/staff/public/duties";
import { classNames } from "@/lib/class-names";
import type { MessageKey } from "@/lib/i18n/options";
import { parseAmount } from "@/lib/money/parse-amount";
import { useOnChange } from "@/lib/use-on-change";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/checkbox";
import { consoleError } from "@/ui/console/failure";
import { LeaveGuard } from "@/ui/console/leave-guard";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { ConflictNotice } from "@/ui/form/conflict-notice";
import { useDescribeFields } from "@/ui/form/describe-fields";
import { EditConflict } from "@/ui/form/edited-record";
import { isSame } from "@/ui/form/merge-fields";
import { useEditedRecord } from "@/ui/form/use-edited-record";
import { useFields } from "@/ui/form/use-form";
import type { SaleDay } from "../api/models";
import { changeSaleDay, fetchSaleDay, useLotCount } from "../api/sale-days";
import editor from "../editor/editor.module.css";
import { DOCUMENTS } from "../field-labels";
import shared from "../seller-lots.module.css";
import { useMarketFormats, useMinuteMs } from "../use-market-time";
import { fromWallTime } from "../zoned-time";
import { DayChangeDialog } from "./day-change-dialog";
import { DayFields } from "./day-fields";
import { dayRefusals } from "./day-refusals";
import {
  checkDay,
  DAY_GROUPS,
  DAY_LABELS,
  dayBody,
  dayValues,
  documentIds,
  isMoved,
  lastEndOf,
} from "./day-values";
import { useDayContext } from "./use-day-context";

interface Props {
  day: SaleDay;
  /** The day's lots have begun to follow it. */
  onAction(actionId: number): void;
}

export function DayEditor({ day, onAction }: Props) {
  const { t } = useTranslation();
  const formats = useMarketFormats();
  const context = useDayContext();
  const nowMs = useMinuteMs();
  const mayEdit = useDuties().may("editLots");
  const root = useRef<HTMLFormElement>(null);
  const [renumber, setRenumber] = useState(false);
  const [isConfirming, setConfirming] = useState(false);
  const lots =
    useLotCount({ saleDayId: day.id, stage: "unfinished" }).data?.total ?? day.draftsCount + day.openCount;
  const record = useEditedRecord(day, {
    valuesOf: (stored) => dayValues(stored, context),
    reload: ({ id }) => fetchSaleDay(id),
    groups: DAY_GROUPS,
  });
  const { base, values } = record;

  const save = useConsoleMutation(() =>
    record.save(async ({ stored, values }) => {
      const { action } = await changeSaleDay(day.id, {
        day: dayBody(values, context, stored),
        renumber,
        revision: stored.revision,
      });
      setRenumber(false);
      if (action) onAction(action.actionId);
      return fetchSaleDay(day.id);
    }),
  );
  const form = useFields(record, (values) => checkDay(values, base, context, nowMs), dayRefusals(save.error));
  useOnChange(save.error, 0, () => root.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus());

  const dateOf = (wall: string) => {
    const ms = fromWallTime(wall, context.timeZone);
    return ms === null ? wall : formats.fullDate(new Date(ms).toISOString());
  };
  const describe = useDescribeFields<typeof values>(DAY_LABELS, {
    firstEndDate: dateOf,
    depositAmount(text) {
      const euros = parseAmount(text, context.culture);
      return euros === null ? text : formats.money(euros);
    },
    requiresAuthorization: (value) => t(value ? "conflict::yes" : "conflict::no"),
    requiredDocuments: (ids) =>
      DOCUMENTS.flatMap(([id, label]) => (documentIds(ids).includes(id) ? [t(label)] : [])).join(", "),
  });

  const moves = isMoved(base, values, context.culture) || (renumber && Date.parse(day.firstEndDate) > nowMs);
  const lastEnd = moves ? lastEndOf(values, lots, context) : null;
  const conditions = (of: typeof values) => ({ ...dayBody(of, context).registration, depositLots: null });
  const imposes = !isSame(conditions(base), conditions(values));
  const isUnsaved = record.isChanged || renumber;

  function news(): MessageKey | undefined {
    if (save.error) return save.error instanceof EditConflict ? "conflict::title" : consoleError(save.error);
    if (save.isPending) return "lotForm::saving";
    if (isUnsaved) return "lotForm::unsaved";
    return save.isSuccess ? "lotForm::saved" : undefined;
  }

  function send() {
    setConfirming(false);
    save.mutate();
  }

  const status = news();
  return (
    <>
      <form
        ref={root}
        className={classNames(shared.stack, editor.form)}
        noValidate
        onSubmit={form.onSubmit(() =>
          lots > 0 && (moves || imposes || renumber) ? setConfirming(true) : send(),
        )}
      >
        <ConflictNotice record={record} describe={describe} />
        <fieldset disabled={!mayEdit} className={shared.stack}>
          <DayFields form={form}>
            <p className={shared.figure} role="status">
              {t("dayForm::lastEnd", { date: formats.fullDate(lastEnd ?? day.endDate) })}
            </p>
            {mayEdit && (
              <Checkbox
                label={t("dayForm::renumber")}
                hint={t("dayForm::renumberHint")}
                checked={renumber}
                onChange={({ target }) => setRenumber(target.checked)}
              />
            )}
          </DayFields>
        </fieldset>
        {mayEdit && (
          <div className={shared.bar}>
            <p role="status" className={save.error ? shared.problem : shared.note}>
              {status && t(status)}
            </p>
            <Button type="submit" size="small" busy={save.isPending}>
              {t("action::save")}
            </Button>
          </div>
        )}
      </form>
      {isConfirming && (
        <DayChangeDialog
          {...{ day, lots, lastEnd, imposes, renumber, describe, base, values }}
          onConfirm={send}
          onClose={() => setConfirming(false)}
        />
      )}
      <LeaveGuard when={isUnsaved} />
    </>
  );
}
