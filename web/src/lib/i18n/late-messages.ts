import i18next from "i18next";
import { fetchMessages } from "./fetch-messages";
import type { LocalePart } from "./locale-file-path";

// Some parts of a language are fetched only when a page that uses them is opened.

const wanted = new Set<LocalePart>();
const loaded = new Set<string>();

/** Adds, in a language, the parts that the pages opened so far have asked for. */
export async function addLateMessages(language: string): Promise<void> {
  for (const part of wanted) {
    if (loaded.has(language + part)) continue;
    i18next.addResourceBundle(language, "common", await fetchMessages(language, part));
    loaded.add(language + part);
  }
}

/** The loader of the routes that show this part's messages, which must wait for them. */
export const messagesLoader = (part: LocalePart) => async (): Promise<void> => {
  wanted.add(part);
  // The router runs the first loaders as it is created, before the site's own messages have come.
  if (!i18next.isInitialized) await new Promise((ready) => i18next.on("initialized", ready));
  await addLateMessages(i18next.language);
};
