/**
 * `console` holds the messages of the sellers' and administrators' pages, which bidders never fetch, `plans`
 * those of the pages of buying plans, and `record` those of a sale's check. A file belongs to the part that its
 * name starts with.
 */
export const LOCALE_PARTS = ["common", "console", "plans", "record"] as const;

export type LocalePart = (typeof LOCALE_PARTS)[number];

export const localeFilePath = (language: string, part: LocalePart) =>
  `/frontend/src/assets/locales/${language}/${part}.json`;
