/** `console` holds the messages of the sellers' and administrators' pages, which bidders never fetch. */
export const LOCALE_PARTS = ["common", "console"] as const;

export type LocalePart = (typeof LOCALE_PARTS)[number];

export const localeFilePath = (language: string, part: LocalePart) =>
  `/frontend/src/assets/locales/${language}/${part}.json`;
