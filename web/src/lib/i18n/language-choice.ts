import { storageSlot } from "../json-storage";
import { FALLBACK_LANGUAGE, LANGUAGES, type Language } from "./languages";

const chosen = storageSlot(() => localStorage, "language");
const YEAR_SECONDS = 365 * 86_400;

const find = (code: unknown) => LANGUAGES.find((language) => language.code === code);

/** The first of the browser's languages that the site speaks, whether or not the switcher offers it. */
export function browserLanguage(): Language | undefined {
  // A search engine's crawler asks for English, and would index every page in it.
  if (/bot\//i.test(navigator.userAgent)) return undefined;
  return navigator.languages.map((tag) => find(tag.toLowerCase().split("-")[0])).find(Boolean);
}

/** The one that the switcher, a mailed link or a login gave this browser. */
export const chosenLanguage = (): Language | undefined => find(chosen.read());

export const forgetLanguage = (): void => chosen.write(null);

/** Holds for this browser alone. Only the switcher also tells the account. */
export function chooseLanguage({ code, culture }: Language): void {
  chosen.write(code);
  // The server reads it to start the download of the right messages with the page.
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing from plain HTTP
  document.cookie = `culture=${culture}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/**
 * The language to start in. A mailed link's `langue` becomes the choice, and is taken out of the address.
 * `pathCulture` is the one that the page's path names, which only stands in for the browser's.
 */
export function startingLanguage(pathCulture?: string): Language {
  const mailed = new URLSearchParams(location.search).get("langue");
  if (mailed !== null) {
    // URLSearchParams would encode the commas of a search's address.
    const query = location.search.replace(/[?&]langue=[^&]*/g, "").replace(/^&/, "?");
    history.replaceState(history.state, "", location.pathname + query + location.hash);
  }
  const language =
    find(mailed) ?? chosenLanguage() ?? LANGUAGES.find(({ culture }) => culture === pathCulture);
  if (language) chooseLanguage(language);
  return language ?? browserLanguage() ?? FALLBACK_LANGUAGE;
}
