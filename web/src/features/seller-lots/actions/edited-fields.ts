import { cleanEmail } from "@/lib/email";
import { parseAmount } from "@/lib/money/parse-amount";
import { parseWholeNumber } from "@/lib/parse-whole-number";
import type { LotAction } from "../api/lot-actions";
import type { FIELD_LABELS } from "../field-labels";

/** The fields that many lots can be given at once, each with the kind of its input. */
export const EDITED_FIELDS = {
  startDate: "date",
  endDate: "date",
  reservePrice: "optionalAmount",
  showReserve: "flag",
  bidStep: "amount",
  slidingSeconds: "seconds",
  professionalsOnly: "flag",
  requireProductAuthorization: "flag",
  bankGuaranteeAmount: "optionalAmount",
  isPrivate: "flag",
  vatRegime: "choice",
  awardMode: "choice",
  legalMode: "choice",
  decision: "line",
  categoryId: "category",
  city: "town",
  address: "line",
  viewingDetails: "text",
  pickUpDetails: "text",
  "supervisor.name": "line",
  "supervisor.phone": "line",
  "supervisor.email": "line",
} as const satisfies Partial<Record<keyof typeof FIELD_LABELS, string>>;

export type EditedField = keyof typeof EDITED_FIELDS;

const LONGEST_SLIDING_SECONDS = 86_400;

/** What the server takes for the typed text, or undefined if it is no value of that field. */
export function editedValue(field: EditedField, text: string, culture: string): unknown {
  switch (EDITED_FIELDS[field]) {
    case "optionalAmount":
      return text.trim() ? (parseAmount(text, culture) ?? undefined) : null;
    case "amount":
      return parseAmount(text, culture) ?? undefined;
    case "seconds": {
      const seconds = parseWholeNumber(text, culture);
      return seconds !== null && seconds <= LONGEST_SLIDING_SECONDS ? seconds : undefined;
    }
    case "flag":
      return text ? text === "true" : undefined;
    case "category":
      return text ? Number(text) : undefined;
    case "line":
    case "text":
      return field === "supervisor.email" ? cleanEmail(text) : text;
    default:
      return text.trim() || undefined;
  }
}

function fieldsOf(field: EditedField, value: unknown, inseeCode: string): Record<string, unknown> {
  if (field === "city") return { city: value, inseeCode: inseeCode || null };
  const [group = field, inner] = field.split(".");
  return { [group]: inner ? { [inner]: value } : value };
}

export const editOf = (field: EditedField, value: unknown, inseeCode: string): LotAction => ({
  edit: { fields: fieldsOf(field, value, inseeCode) },
});
