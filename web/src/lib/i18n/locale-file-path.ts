/**
 * `console` holds the messages of the sellers' and administrators' pages, which bidders never fetch, and
 * `plans` those of the pages of buying plans. A file belongs to the part that its name starts with.
 */
export const LOCALE_PARTS = ["common", "console", "plans"] as const;

export type LocalePart = (typeof LOCALE_PARTS)[number];

export const localeFilePath = (language: string, part: LocalePart) =>
  `/frontend/src/assets/locales/${language}/${part}.json`;
