import i18next from "i18next";
import type { Language } from "./languages";
import { addLateMessages } from "./late-messages";

/** Changes the language of the page in view without a reload, which would lose what is under way. */
export async function showLanguage({ code }: Language): Promise<void> {
  if (code === i18next.language) return;
  await i18next.loadLanguages(code);
  await addLateMessages(code);
  await i18next.changeLanguage(code);
  document.documentElement.lang = code;
}
