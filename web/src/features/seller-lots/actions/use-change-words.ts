import { useTranslation } from "react-i18next";
import { useCategories } from "@/features/catalogue/api/use-categories";
import { useAttributeNames } from "@/features/catalogue/public/attributes";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { isRecord } from "@/lib/is-record";
import { CHOICE_LABELS, DOCUMENTS, FIELD_LABELS, PAPER_LABELS } from "../field-labels";

const LABELS = new Map<string, MessageKey>([
  ["saleDay", "lotTable::day"],
  ["dayNumber", "lotAction::dayNumber"],
  ["buyNow", "lotAction::buyNowPrice"],
  ["buyNowPrice", "lotAction::buyNowPrice"],
  ["inseeCode", "lotAction::inseeCode"],
  ["postalCode", "lotField::postalCode"],
  ["department", "lotField::department"],
  ...Object.entries(FIELD_LABELS),
]);
const CHOICES = new Map<string, Record<string, MessageKey>>(
  Object.entries({ ...CHOICE_LABELS, papers: PAPER_LABELS }),
);
const AMOUNTS = ["startPrice", "reservePrice", "bankGuaranteeAmount", "buyNowPrice"];
const NOTHING = "—";

/** Words of the caller's own for some fields. Where it gives none, the usual ones are used. */
export interface FieldWords {
  label?(field: string): string | undefined;
  value?(field: string, value: unknown): string | undefined;
}

/** Names the fields that the server says would change, and writes their values as a seller reads them. */
export function useChangeWords(own: FieldWords = {}) {
  const { t } = useTranslation();
  const formats = useFormats();
  const categories = useCategories();
  const attributes = useAttributeNames();

  function label(field: string): string {
    const key = LABELS.get(field);
    return key ? t(key) : (own.label?.(field) ?? field.replace(/^details\./, ""));
  }

  function numberText(field: string, number: number): string {
    if (AMOUNTS.includes(field)) return formats.money(number);
    if (field === "categoryId") return categories.find(({ id }) => id === number)?.label ?? String(number);
    const document = field === "requiredDocuments" && DOCUMENTS.find(([id]) => id === number);
    return document ? t(document[1]) : attributes.value(field, number);
  }

  function stringText(field: string, text: string): string {
    if (field === "startDate" || field === "endDate") return formats.numericDateTime(text);
    if (field === "inspectionDate") return formats.calendarDay(text);
    const choice = CHOICES.get(field)?.[text];
    return choice ? t(choice) : attributes.value(field, text);
  }

  function value(field: string, raw: unknown): string {
    if (raw == null || raw === "") return NOTHING;
    const given = own.value?.(field, raw);
    if (given !== undefined) return given;
    if (typeof raw === "boolean") return t(raw ? "conflict::yes" : "conflict::no");
    if (typeof raw === "number") return numberText(field, raw);
    if (Array.isArray(raw)) return raw.map((item) => value(field, item)).join(", ") || NOTHING;
    if (!isRecord(raw)) return stringText(field, String(raw));
    if (field === "defects") return String(raw.description);
    if (field === "bidSteps")
      return `≥ ${formats.money(Number(raw.from))} : ${formats.money(Number(raw.step))}`;
    return Object.values(raw)
      .filter((part) => typeof part === "string")
      .join(" · ");
  }

  return { label, value };
}
