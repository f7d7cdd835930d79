import { useTranslation } from "react-i18next";
import { useAttributeNames } from "@/features/catalogue/public/attributes";
import type { MessageKey } from "@/lib/i18n/options";
import { useKinds } from "../api/kinds";
import type { ImportField } from "../api/models";
import { CHOICE_LABELS } from "../field-labels";

const LABELS = new Map<string, MessageKey>([
  ...Object.values(CHOICE_LABELS).flatMap((labels) => Object.entries(labels)),
  ["true", "lotImport::yes"],
  ["false", "lotImport::no"],
]);

/** The values that a field takes, if they are few. */
export function useChoices() {
  const { t } = useTranslation();
  const attributes = useAttributeNames();
  const kinds = useKinds();
  return ({ name, kind, choices }: ImportField) =>
    (kind === "boolean" ? ["true", "false"] : choices).map((value) => {
      if (name === "kind") return { value, label: kinds.find(({ id }) => id === value)?.label ?? value };
      const key = name === "gearbox" ? undefined : LABELS.get(value);
      return { value, label: key ? t(key) : attributes.value(name, value) };
    });
}
