import { type ChangeEvent, type SubmitEvent, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import type { LotSource } from "@/lib/plan-paths";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { TextField } from "@/ui/field";
import { ConflictNotice } from "@/ui/form/conflict-notice";
import type { DescribeField } from "@/ui/form/describe-fields";
import { EditConflict } from "@/ui/form/edited-record";
import { changePlan, createPlan, type PlanBoard, usePlanWrite } from "../api/plans";
import type { PlanTerms } from "../plan-terms";
import styles from "./editor.module.css";
import { LotChoices } from "./lot-choices";
import { PlanConfirmation } from "./plan-confirmation";
import { type PlanValues, readValues } from "./plan-values";
import { usePlanDraft } from "./use-plan-draft";

const LABELS = {
  quantity: "planForm::quantity",
  maximum: "planForm::maximum",
  budget: "planForm::budget",
  lots: "planForm::lots",
} as const;

/** Makes a plan, or changes `plan`. Nothing is sent before he has confirmed the worst case. */
export function PlanForm({ plan, source }: { plan?: PlanBoard; source: LotSource }) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const navigate = useNavigate();
  const formId = useId();
  const page = useRef<HTMLDivElement>(null);
  const draft = usePlanDraft(plan, source);
  const { record } = draft;
  const [isChecked, setChecked] = useState(false);
  const [reviewed, setReviewed] = useState<PlanTerms | null>(null);
  const { terms, problems } = readValues(record.values, culture);
  const shown = isChecked ? problems : undefined;

  const write = usePlanWrite(() =>
    record.save(({ stored }) => {
      if (!reviewed) throw new Error("No terms were reviewed");
      return stored?.planId ? changePlan(stored.planId, reviewed, stored.revision) : createPlan(reviewed);
    }),
  );

  function review(event: SubmitEvent) {
    event.preventDefault();
    flushSync(() => setChecked(true));
    page.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    write.reset();
    setReviewed(terms);
  }

  const confirm = () =>
    write.mutate(undefined, {
      // Back from the board must not lead to a form that would make the plan again.
      onSuccess: ({ planId }) => navigate(planId ? paths.plan(planId) : paths.plans, { replace: true }),
      onError: (error) => error instanceof EditConflict && setReviewed(null),
    });

  const field = (name: "quantity" | "maximum" | "budget") => ({
    name,
    label: t(LABELS[name]),
    value: record.values[name],
    error: shown?.[name] && t(shown[name]),
    autoComplete: "off",
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      record.setValues((values) => ({ ...values, [name]: target.value })),
  });

  const describe: DescribeField<PlanValues> = (name, values) => {
    const line = ([id, own]: [string, string]) =>
      `${draft.cardOf(Number(id))?.productName ?? ""} (${id}) ${own || values.maximum}\u00a0€`;
    const text = name === "lots" ? Object.entries(values.lots).map(line).join("\n") : values[name];
    return { label: t(LABELS[name]), text };
  };

  return (
    <div ref={page} className={styles.editor}>
      <ConflictNotice record={record} describe={describe} />
      <Card>
        <form id={formId} className={styles.terms} noValidate onSubmit={review}>
          <TextField {...field("quantity")} hint={t("planForm::quantityHint")} inputMode="numeric" />
          <TextField {...field("maximum")} hint={t("planForm::maximumHint")} inputMode="decimal" suffix="€" />
          <TextField {...field("budget")} hint={t("planForm::budgetHint")} inputMode="decimal" suffix="€" />
        </form>
      </Card>
      <LotChoices draft={draft} problems={shown} formId={formId} />
      <div className={styles.bar}>
        <p role="status">{t("planForm::ticked", { number: Object.keys(record.values.lots).length })}</p>
        <Button type="submit" form={formId} aria-haspopup="dialog">
          {t("planForm::review")}
        </Button>
      </div>
      {reviewed && (
        <PlanConfirmation
          terms={reviewed}
          planId={plan?.planId ?? undefined}
          cards={reviewed.lots.map(({ productId }) => draft.cardOf(productId))}
          write={write}
          onConfirm={confirm}
          onClose={() => setReviewed(null)}
        />
      )}
    </div>
  );
}
