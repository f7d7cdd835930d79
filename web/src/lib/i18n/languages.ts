import { storageSlot } from "../json-storage";

const FRENCH = { code: "fr", culture: "fr-FR", name: "Français" } as const;

export const LANGUAGES = [
  FRENCH,
  { code: "en", culture: "en-GB", name: "English" },
  { code: "pl", culture: "pl-PL", name: "Polski" },
  { code: "de", culture: "de-DE", name: "Deutsch" },
  { code: "es", culture: "es-ES", name: "Español" },
  { code: "pt", culture: "pt-PT", name: "Português" },
  { code: "it", culture: "it-IT", name: "Italiano" },
] as const;

export type Language = (typeof LANGUAGES)[number];

export const FALLBACK_LANGUAGE: Language = FRENCH;

const chosen = storageSlot(() => localStorage, "language");

export function languageOf(code: unknown): Language {
  return LANGUAGES.find((language) => language.code === code) ?? FALLBACK_LANGUAGE;
}

export const chosenLanguage = (): Language => languageOf(chosen.read());
export const chooseLanguage = (language: Language): void => chosen.write(language.code);

/** Takes up a culture, such as that of a mailed link, unless a language was chosen in this browser. */
export function suggestCulture(culture: string | undefined): void {
  const language = LANGUAGES.find((candidate) => candidate.culture === culture);
  if (language && chosen.read() === null) chooseLanguage(language);
}
