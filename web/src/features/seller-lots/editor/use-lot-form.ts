import { type ChangeEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ApiError } from "@/lib/api/envelope";
import type { MessageKey } from "@/lib/i18n/options";
import { isSame } from "@/ui/form/merge-fields";
import { useEditedRecord } from "@/ui/form/use-edited-record";
import { fetchLot } from "../api/lot";
import type { EditableLot } from "../api/models";
import { FIELD_LABELS } from "../field-labels";
import { LOT_GROUPS, type LotValues, lotValues } from "../public/lot-values";
import { checkListing, listingBody } from "./listing-values";
import { checkTerms, type TermsContext, termsBody, termsValues } from "./terms-values";

type Problems = { [Name in keyof LotValues]?: MessageKey };
type Named<Type> = {
  [Name in keyof LotValues]: LotValues[Name] extends Type ? Name : never;
}[keyof LotValues] &
  keyof typeof FIELD_LABELS;
export type TextName = Named<string>;

export function useLotForm(lot: EditableLot | undefined, context: TermsContext, isFrozen: boolean) {
  const { t } = useTranslation();
  const record = useEditedRecord(lot, {
    valuesOf: (stored) => lotValues(stored, context),
    reload: async (stale) => stale && fetchLot(stale.productId),
    groups: LOT_GROUPS,
  });
  const { base, values: typed } = record;
  const [checkedAtMs, setCheckedAtMs] = useState<number>();
  const [refused, setRefused] = useState<Problems>({});

  // A bid may arrive while the terms are being edited: those in force are then the ones to show.
  const values = isFrozen && lot ? { ...typed, ...termsValues(lot.terms, context) } : typed;
  const listingChanged = !isSame(listingBody(values, context.culture), listingBody(base, context.culture));
  const termsChanged = !isFrozen && !isSame(termsBody(values, context), termsBody(base, context));
  const check = (nowMs: number): Problems => ({
    ...checkListing(values, context.culture),
    ...(!isFrozen && checkTerms(values, context, nowMs)),
  });
  const problems = { ...refused, ...(checkedAtMs !== undefined && check(checkedAtMs)) };

  function set(change: Partial<LotValues>) {
    record.setValues((current) => ({ ...current, ...change }));
    setRefused({});
  }

  function error(name: keyof LotValues) {
    const problem = problems[name];
    return problem && t(problem);
  }

  return {
    record,
    values,
    listingChanged,
    termsChanged,
    hasProblems: Object.keys(problems).length > 0,
    set,
    error,
    field: (name: TextName) => ({
      name,
      label: t(FIELD_LABELS[name]),
      value: values[name],
      error: error(name),
      onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>) =>
        set({ [name]: target.value }),
    }),
    flag: (name: Named<boolean>) => ({
      label: t(FIELD_LABELS[name]),
      checked: values[name],
      onChange: ({ target }: ChangeEvent<HTMLInputElement>) => set({ [name]: target.checked }),
    }),
    /** From then on, problems show, and clear as they are fixed. */
    validate(nowMs: number): boolean {
      setCheckedAtMs(nowMs);
      setRefused({});
      return Object.keys(check(nowMs)).length === 0;
    },
    refuse({ field, code }: ApiError) {
      const name = field?.replace(/^(attributes|terms|vehicleDetails)\./, "") ?? "";
      if (code === "reference_in_use") setRefused({ reference: "lotProblem::referenceInUse" });
      else if (name in values) setRefused({ [name]: name === "kind" ? "lotProblem::kind" : "form::refused" });
    },
    hideProblems: () => setCheckedAtMs(undefined),
  };
}

export type LotFormState = ReturnType<typeof useLotForm>;
