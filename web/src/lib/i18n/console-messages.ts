import i18next from "i18next";
import { fetchMessages } from "./fetch-messages";

const loaded = new Set<string>();
let areWanted = false;

/** Adds the consoles' messages in a language, if a console has been opened. */
export async function addConsoleMessages(language: string): Promise<void> {
  if (!areWanted || loaded.has(language)) return;
  i18next.addResourceBundle(language, "common", await fetchMessages(language, "console"));
  loaded.add(language);
}

/** Adds the consoles' messages to the site's. A route must wait for it before it shows any of them. */
export async function loadConsoleMessages(): Promise<void> {
  areWanted = true;
  // The router runs the first loaders as it is created, before the site's own messages have come.
  if (!i18next.isInitialized) await new Promise((ready) => i18next.on("initialized", ready));
  await addConsoleMessages(i18next.language);
}
