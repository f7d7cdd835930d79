import { useTranslation } from "react-i18next";
import { siteConfig } from "../api/site-config";
import { createFormats, type Formats } from "./formats";
import { languageOf } from "./languages";

// Intl formatters are slow to build, and every price on a page needs them.
const byCulture = new Map<string, Formats>();

/** The marketplace's zone. Until the server names it, it is taken to be the default of its settings. */
const marketZone = () => siteConfig.get()?.timeZone ?? "Europe/Paris";

export function useFormats(): Formats {
  const { culture } = languageOf(useTranslation().i18n.language);
  const formats = byCulture.get(culture) ?? createFormats(culture, undefined, marketZone());
  byCulture.set(culture, formats);
  return formats;
}
