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

export function languageOf(code: unknown): Language {
  return LANGUAGES.find((language) => language.code === code) ?? FALLBACK_LANGUAGE;
}
