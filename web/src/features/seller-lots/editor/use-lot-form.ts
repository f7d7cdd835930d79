import { type ChangeEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";
import type { EditableLot } from "../api/models";
import { FIELD_LABELS } from "../field-labels";
import { checkListing, type ListingValues, listingBody, listingValues } from "./listing-values";
import { checkTerms, type TermsContext, type TermsValues, termsBody, termsValues } from "./terms-values";

export type LotValues = ListingValues & TermsValues;
type Problems = { [Name in keyof LotValues]?: MessageKey };
type Named<Type> = {
  [Name in keyof LotValues]: LotValues[Name] extends Type ? Name : never;
}[keyof LotValues] &
  keyof typeof FIELD_LABELS;
export type TextName = Named<string>;

const differ = (one: object, other: object) => JSON.stringify(one) !== JSON.stringify(other);

export function useLotForm(lot: EditableLot | undefined, context: TermsContext, isFrozen: boolean) {
  const { t } = useTranslation();
  const valuesOf = (lot?: EditableLot) => ({ ...listingValues(lot), ...termsValues(lot?.terms, context) });
  const [saved, setSaved] = useState<LotValues>(() => valuesOf(lot));
  const [typed, setTyped] = useState(saved);
  const [checkedAtMs, setCheckedAtMs] = useState<number>();
  const [refused, setRefused] = useState<Problems>({});

  // A bid may arrive while the terms are being edited: those in force are then the ones to show.
  const values = isFrozen && lot ? { ...typed, ...termsValues(lot.terms, context) } : typed;
  const listingChanged = differ(listingBody(values), listingBody(saved));
  const termsChanged = !isFrozen && differ(termsBody(values, context), termsBody(saved, context));
  const check = (nowMs: number): Problems => ({
    ...checkListing(values),
    ...(!isFrozen && checkTerms(values, context, nowMs)),
  });
  const problems = { ...refused, ...(checkedAtMs !== undefined && check(checkedAtMs)) };

  function set(change: Partial<LotValues>) {
    setTyped((current) => ({ ...current, ...change }));
    setRefused({});
  }

  function error(name: keyof LotValues) {
    const problem = problems[name];
    return problem && t(problem);
  }

  return {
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
    refuse(field: string) {
      const name = field.replace("attributes.", "");
      if (name in values) setRefused({ [name]: "form::refused" });
    },
    /** Takes what the server made of these values, unless more has been typed since. */
    settle(fresh: EditableLot) {
      const next = valuesOf(fresh);
      setSaved(next);
      setTyped((current) => (current === typed ? next : current));
      setCheckedAtMs(undefined);
    },
  };
}

export type LotFormState = ReturnType<typeof useLotForm>;
