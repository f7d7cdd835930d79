import { useId } from "react";
import { useTranslation } from "react-i18next";
import { Callout } from "@/ui/callout";
import { Checkbox } from "@/ui/checkbox";
import { Pending } from "@/ui/pending";
import type { Candidate } from "../api/candidates";
import { groupOf, isUnusable } from "../lot-statuses";
import planStyles from "../plans.module.css";
import { ChoiceRow } from "./choice-row";
import styles from "./editor.module.css";
import { LotFinder } from "./lot-finder";
import { type PlanProblems, withTicks } from "./plan-values";
import { idOf, type PlanDraft } from "./use-plan-draft";

interface Props {
  draft: PlanDraft;
  /** Undefined until he first tries to go on. */
  problems: PlanProblems | undefined;
  formId: string;
}

/** The lots of a plan's form: those to tick, the way to find others, and those that the plan has already. */
export function LotChoices({ draft, problems, formId }: Props) {
  const { t } = useTranslation();
  const id = useId();
  const { record, found, own, offered, hasSource } = draft;
  const { values, setValues } = record;
  const isTicked = (lot: Candidate) => idOf(lot) in values.lots;
  const usable = offered.filter((lot) => !isUnusable(lot));
  const selectionError = problems?.selection && t(problems.selection);

  const row = (lot: Candidate, isLocked: boolean) => (
    <ChoiceRow
      key={idOf(lot)}
      lot={lot}
      formId={formId}
      maximum={values.lots[idOf(lot)]}
      commonMaximum={values.maximum}
      isLocked={isLocked}
      problem={problems?.lots[idOf(lot)]}
      setValues={setValues}
    />
  );

  return (
    <>
      <section className={styles.editor} aria-labelledby={id}>
        <h2 id={id}>{t(own.length > 0 ? "planForm::addLots" : "planForm::lots")}</h2>
        <LotFinder onFind={draft.find} error={usable.length > 0 ? undefined : selectionError} />
        {found.data?.isCut && <Callout tone="info">{t("planForm::cut")}</Callout>}
        {hasSource && !found.data && <Pending query={found} height="16rem" />}
        {hasSource && found.data && draft.listedCount === 0 && (
          <Callout tone="neutral" role="status">
            {t("planForm::noneFound")}
          </Callout>
        )}
        {offered.length > 0 && (
          <div className={planStyles.rows}>
            {usable.length > 0 && (
              <div className={styles.all}>
                <Checkbox
                  label={t("planForm::tickAll")}
                  checked={usable.every(isTicked)}
                  error={selectionError}
                  onChange={({ target }) =>
                    setValues((current) => withTicks(current, usable.map(idOf), target.checked))
                  }
                />
              </div>
            )}
            {offered.map((lot) => row(lot, isUnusable(lot) && !isTicked(lot)))}
          </div>
        )}
      </section>
      {own.length > 0 && (
        <section className={styles.editor} aria-labelledby={`${id}-own`}>
          <h2 id={`${id}-own`}>{t("planForm::lots")}</h2>
          <div className={planStyles.rows}>
            {own.map((lot) => row(lot, groupOf(lot) === "held" && isTicked(lot)))}
          </div>
        </section>
      )}
    </>
  );
}
