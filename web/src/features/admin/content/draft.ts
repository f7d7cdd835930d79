import { cleanEmail } from "@/lib/email";
import type { MessageKey } from "@/lib/i18n/options";
import { withoutInvisibleMarks } from "@/lib/invisible-marks";
import { parseWholeNumber } from "@/lib/parse-whole-number";
import { isSiret } from "@/lib/siret";
import { checkAnyEmail } from "@/ui/form/form-checks";
import type { SiteContent } from "../models";
import { type ContentField, SECTIONS, type Section } from "./sections";

export interface Entry {
  /** Follows the entry when the list is reordered. */
  key: number;
  texts: Record<string, string>;
}

/** The content as typed. A section that is no list has one entry. */
export type Draft = Record<Section["name"], Entry[]>;

let entriesMade = 0;

export function entryOf({ fields }: Section, stored: object = {}): Entry {
  const values = new Map<string, unknown>(Object.entries(stored));
  const texts = fields.map(({ name }) => [name, String(values.get(name) ?? "")]);
  return { key: ++entriesMade, texts: Object.fromEntries(texts) };
}

export function draftOf(content: Partial<SiteContent>): Draft {
  const entries = (section: Section) =>
    [(section.name === "home" ? content : content[section.name]) ?? (section.isList ? [] : {})]
      .flat()
      .map((stored) => entryOf(section, stored));
  return Object.fromEntries(SECTIONS.map((section) => [section.name, entries(section)])) as Draft;
}

const textOf = (entry: Entry, { name }: ContentField) => entry.texts[name]?.trim() ?? "";

export function contentOf(draft: Draft, culture: string): SiteContent {
  const storedValue = (text: string, { kind }: ContentField) => {
    if (!text) return null;
    if (kind === "email") return cleanEmail(text);
    if (kind === "siret") return withoutInvisibleMarks(text);
    return kind === "count" || kind === "year" ? parseWholeNumber(text, culture) : text;
  };
  return Object.fromEntries(
    SECTIONS.flatMap(({ name, fields, isList }): [string, unknown][] => {
      const stored = draft[name].map((entry) =>
        Object.fromEntries(fields.map((field) => [field.name, storedValue(textOf(entry, field), field)])),
      );
      return name === "home" ? Object.entries(stored[0] ?? {}) : [[name, isList ? stored : stored[0]]];
    }),
  ) as SiteContent;
}

export function problemOf(
  section: Section,
  entries: Entry[],
  entry: Entry,
  field: ContentField,
  culture: string,
): MessageKey | undefined {
  const text = textOf(entry, field);
  if (!text) return section.isList && "form::required";
  switch (field.kind) {
    case "email":
      return checkAnyEmail(text);
    case "siret":
      return isSiret(text) ? undefined : "form::siretInvalid";
    case "count":
      return /^\d{1,9}$/.test(String(parseWholeNumber(text, culture))) ? undefined : "admin::wholeNumber";
    case "year":
      return /^\d{4}$/.test(text) ? undefined : "adminContent::badYear";
    case "link":
      return /^(\/(?!\/)|https?:\/\/[^\s\\/])[^\s\\]*$/.test(text) ? undefined : "adminContent::badLink";
    case "slug": {
      const isFirst = entries.find((other) => textOf(other, field) === text) === entry;
      return isFirst && /^[a-z\d]+(-[a-z\d]+)*$/.test(text) ? undefined : "adminContent::badSlug";
    }
    default:
      return undefined;
  }
}

export const hasProblem = (section: Section, entries: Entry[], culture: string): boolean =>
  entries.some((entry) => section.fields.some((field) => problemOf(section, entries, entry, field, culture)));
