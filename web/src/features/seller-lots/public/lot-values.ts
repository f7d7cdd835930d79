import type { FieldGroups } from "@/ui/form/merge-fields";
import type { EditableLot } from "../api/models";
import { type ListingValues, listingValues } from "../editor/listing-values";
import { type TermsContext, type TermsValues, termsValues } from "../editor/terms-values";

export type LotValues = ListingValues & TermsValues;

export const lotValues = (lot: EditableLot | undefined, context: TermsContext): LotValues => ({
  ...listingValues(lot),
  ...termsValues(lot?.terms, context),
});

export const LOT_GROUPS: FieldGroups<LotValues> = [
  ["city", "inseeCode"],
  ["stepMode", "bidStep", "bidSteps"],
];
