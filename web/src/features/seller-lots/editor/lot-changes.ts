import { changedFields, isSame, pickFields } from "@/ui/form/merge-fields";
import type { CorrectionForm, EditableTerms } from "../api/models";
import type { LotValues } from "../public/lot-values";
import { listingBody } from "./listing-values";
import { type TermsContext, termsBody } from "./terms-values";

interface Edit {
  base: LotValues;
  values: LotValues;
  /** The terms that `base` shows. */
  savedTerms: EditableTerms | undefined;
  areTermsFrozen: boolean;
}

/** Gives the part of a PATCH's body that the user changed. The terms are checked together, so they go whole. */
export function lotChanges(
  { base, values, savedTerms, areTermsFrozen }: Edit,
  context: TermsContext,
): CorrectionForm {
  const listing = listingBody(values, context.culture);
  const names = changedFields(listingBody(base, context.culture), listing);
  const isMoved = names.includes("city") || names.includes("inseeCode");
  const terms = termsBody(values, context, savedTerms);
  return {
    ...pickFields(listing, isMoved ? [...names, "city", "inseeCode"] : names),
    ...(!areTermsFrozen && !isSame(terms, termsBody(base, context, savedTerms)) && { terms }),
  };
}
