import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";

/** Puts one field of a form into words. Fields that share a label make one line, so their text is the same. */
export type DescribeField<Values> = (name: keyof Values, values: Values) => { label: string; text: string };

/** Describes text fields by their labels. `texts` has the words for the values that are codes. */
export function useDescribeFields<Values extends Record<keyof Values, string>>(
  labels: Record<keyof Values, MessageKey>,
  texts: { [Name in keyof Values]?: (value: string) => string } = {},
): DescribeField<Values> {
  const { t } = useTranslation();
  return (name, values) => {
    const label: MessageKey = labels[name];
    return { label: t(label), text: texts[name]?.(values[name]) ?? values[name] };
  };
}

/** Describes these fields in two versions of a form, with one line for each label. */
export function compareFields<Values>(
  names: (keyof Values)[],
  describe: DescribeField<Values>,
  first: Values,
  second: Values,
) {
  const lines = names.map((name) => {
    const { label, text } = describe(name, first);
    return { name, label, first: text, second: describe(name, second).text };
  });
  return lines.filter((line, index) => lines.findIndex(({ label }) => label === line.label) === index);
}
