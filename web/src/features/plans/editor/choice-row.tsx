import { memo, useId } from "react";
import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";
import { TextField } from "@/ui/field";
import type { Candidate } from "../api/candidates";
import { LotIdentity } from "../lot-identity";
import { groupOf, isUnusable, lotWords } from "../lot-statuses";
import styles from "./choice-row.module.css";
import { type PlanValues, withTicks } from "./plan-values";

interface Props {
  lot: Candidate;
  formId: string;
  /** Its own maximum as typed, or undefined while the lot is not ticked. */
  maximum: string | undefined;
  commonMaximum: string;
  /** The tick cannot be changed. */
  isLocked: boolean;
  problem: MessageKey | undefined;
  setValues(change: (values: PlanValues) => PlanValues): void;
}

function noteOf(lot: Candidate, isLocked: boolean): MessageKey | undefined {
  if (groupOf(lot) === "held") return isLocked ? "planForm::held" : undefined;
  if (groupOf(lot) === "over") return undefined;
  const { reason, remedy } = lotWords(lot);
  return remedy || isUnusable(lot) ? reason : undefined;
}

export const ChoiceRow = memo(function ChoiceRow(props: Props) {
  const { lot, formId, maximum, commonMaximum, isLocked, problem, setValues } = props;
  const { t } = useTranslation();
  const nameId = useId();
  const { productId, saleState } = lot.card;
  const note = noteOf(lot, isLocked);

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot hold the lot's picture and price in this layout
    <div className={styles.row} role="group" aria-labelledby={nameId}>
      <label className={styles.tick}>
        <input
          type="checkbox"
          aria-labelledby={nameId}
          checked={maximum !== undefined}
          disabled={isLocked}
          onChange={({ target }) => setValues((values) => withTicks(values, [productId], target.checked))}
        />
      </label>
      <LotIdentity lot={lot.card} id={nameId} />
      {maximum !== undefined && saleState.status !== "Finished" && (
        <div className={styles.maximum}>
          <TextField
            form={formId}
            label={t("planForm::ownMaximum")}
            inputMode="decimal"
            autoComplete="off"
            suffix="€"
            placeholder={commonMaximum}
            value={maximum}
            error={problem && t(problem)}
            onChange={({ target }) =>
              setValues((values) => ({ ...values, lots: { ...values.lots, [productId]: target.value } }))
            }
          />
        </div>
      )}
      {note && <p className={styles.note}>{t(note)}</p>}
    </div>
  );
});
