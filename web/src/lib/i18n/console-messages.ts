import i18next from "i18next";
import { fetchMessages } from "./fetch-messages";

let loadedLanguage: string | undefined;

/** Adds the consoles' messages to the site's. A route must wait for it before it shows any of them. */
export async function loadConsoleMessages(): Promise<void> {
  // The router runs the first loaders as it is created, before the language is known.
  if (!i18next.isInitialized) await new Promise((ready) => i18next.on("initialized", ready));
  const { language } = i18next;
  if (language === loadedLanguage) return;
  i18next.addResourceBundle(language, "common", await fetchMessages(language, "console"));
  loadedLanguage = language;
}
