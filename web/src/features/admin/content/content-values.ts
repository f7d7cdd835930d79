import type { TFunction } from "i18next";
import type { DescribeField } from "@/ui/form/describe-fields";
import type { Draft, Entry } from "./draft";
import { SECTIONS } from "./sections";

/** The draft cut into the parts that two authors may change apart: a whole list, or one text of another section. */
export type ContentValues = Record<string, string | Entry[]>;

export function toValues(draft: Draft): ContentValues {
  const values: ContentValues = {};
  for (const { name, isList, fields } of SECTIONS) {
    if (isList) values[name] = draft[name];
    else
      for (const field of fields) values[`${name}.${field.name}`] = draft[name][0]?.texts[field.name] ?? "";
  }
  return values;
}

export function toDraft(values: ContentValues): Draft {
  const sections = SECTIONS.map(({ name, isList, fields }) => {
    if (isList) return [name, values[name]];
    const texts = Object.fromEntries(fields.map((field) => [field.name, values[`${name}.${field.name}`]]));
    return [name, [{ key: 0, texts }]];
  });
  return Object.fromEntries(sections) as Draft;
}

export const describeContent =
  (t: TFunction): DescribeField<ContentValues> =>
  (name, values) => {
    const [sectionName, fieldName] = name.split(".");
    const section = SECTIONS.find((candidate) => candidate.name === sectionName);
    const field = section?.fields.find((candidate) => candidate.name === fieldName);
    const value = values[name] ?? "";
    return {
      label: [section?.title, field?.label].flatMap((key) => (key ? [t(key)] : [])).join(" · "),
      text:
        typeof value === "string"
          ? value
          : value.map(({ texts }) => Object.values(texts).join(" · ")).join("\n"),
    };
  };
