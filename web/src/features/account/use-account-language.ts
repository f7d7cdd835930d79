import { useEffect } from "react";
import { chooseLanguage, chosenLanguage } from "@/lib/i18n/language-choice";
import { languageOf } from "@/lib/i18n/languages";
import { showLanguage } from "@/lib/i18n/show-language";
import { logError } from "@/lib/log/browser-log";
import { useUser } from "./api/use-user";

/** Takes up the account's language in a browser that has no choice of its own, as after each login. */
export function useAccountLanguage(): void {
  const user = useUser();
  useEffect(() => {
    if (!user || chosenLanguage()) return;
    const language = languageOf(user.locale);
    chooseLanguage(language);
    showLanguage(language).catch(logError);
  }, [user]);
}
