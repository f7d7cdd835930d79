import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";
import type { ImportField } from "../api/models";
import { FIELD_LABELS } from "../field-labels";
import { DETAIL } from "./mapping";

const LABELS = new Map<string, MessageKey>([
  ...Object.entries(FIELD_LABELS),
  ["startTime", "lotField::startTime"],
  ["endTime", "lotField::endTime"],
  ["postalCode", "lotField::postalCode"],
  ["department", "lotField::department"],
]);

/** The server names the fields in French and English only. */
export function useFieldLabel(fields: ImportField[]) {
  const { t } = useTranslation();
  return (name: string): string => {
    const key = LABELS.get(name);
    return key ? t(key) : (fields.find((field) => field.name === name)?.label ?? name.replace(DETAIL, ""));
  };
}
