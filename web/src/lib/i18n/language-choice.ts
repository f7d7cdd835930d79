import { storageSlot } from "../json-storage";
import { FALLBACK_LANGUAGE, LANGUAGES, type Language } from "./languages";

const chosen = storageSlot(() => localStorage, "language");
const YEAR_SECONDS = 365 * 86_400;
/** Only a mail leads to these, and a French one names no language in its links to them. */
const PAGES_OF_MAILS = ["validation-email", "invitation", "newsletter", "unsubscribe"];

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

/** The language of the mail whose link opened this page, if one did. */
function mailedLanguage(): Language | undefined {
  const named = new URLSearchParams(location.search).get("langue");
  if (named !== null) return find(named);
  // The router gives every entry a state. A reload, as by the switcher, is not the link being opened again.
  if (history.state !== null) return undefined;
  const [, page = "", culture] = location.pathname.split("/");
  if (page === "reset-password") return LANGUAGES.find((language) => language.culture === culture);
  return PAGES_OF_MAILS.includes(page) ? FALLBACK_LANGUAGE : undefined;
}

/** The language to start in. That of a mailed link becomes the choice, and is taken out of the address. */
export function startingLanguage(): Language {
  const mailed = mailedLanguage();
  if (mailed) chooseLanguage(mailed);
  // URLSearchParams would encode the commas of a search's address.
  const query = location.search.replace(/[?&]langue=[^&]*/g, "").replace(/^&/, "?");
  if (query !== location.search)
    history.replaceState(history.state, "", location.pathname + query + location.hash);
  return chosenLanguage() ?? browserLanguage() ?? FALLBACK_LANGUAGE;
}
