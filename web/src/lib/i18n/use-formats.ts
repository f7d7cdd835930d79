import { useTranslation } from "react-i18next";
import { createFormats, type Formats } from "./formats";
import { languageOf } from "./languages";

// Intl formatters are slow to build, and every price on a page needs them.
const byCulture = new Map<string, Formats>();

export function useFormats(): Formats {
  const { culture } = languageOf(useTranslation().i18n.language);
  const formats = byCulture.get(culture) ?? createFormats(culture);
  byCulture.set(culture, formats);
  return formats;
}
