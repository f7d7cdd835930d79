import { useTranslation } from "react-i18next";
import { setCulture } from "@/features/account/api/set-culture";
import { useSiteConfig } from "@/lib/api/site-config";
import { browserLanguage, chooseLanguage } from "@/lib/i18n/language-choice";
import { LANGUAGES, type Language, languageOf } from "@/lib/i18n/languages";
import { Menu } from "@/ui/menu";

async function switchTo(language: Language): Promise<void> {
  chooseLanguage(language);
  // The pages change language whether or not the server could be told.
  await setCulture(language.culture).catch(() => undefined);
  location.reload();
}

function useOtherLanguages(): Language[] {
  const current = languageOf(useTranslation().i18n.language);
  const offered = useSiteConfig()?.languages ?? [];
  // A first visit may have started in a language that is not offered, and there must be a way back to it.
  const own = browserLanguage();
  return LANGUAGES.filter(
    (language) => language !== current && (language === own || offered.includes(language.culture)),
  );
}

export function LanguageChoices() {
  return useOtherLanguages().map((language) => (
    <button key={language.code} type="button" lang={language.code} onClick={() => switchTo(language)}>
      {language.name}
    </button>
  ));
}

export function LanguageMenu() {
  const { t, i18n } = useTranslation();
  if (useOtherLanguages().length === 0) return null;

  return (
    <Menu
      label={
        <>
          <span className="visually-hidden">{t("site::language")}</span> {i18n.language.toUpperCase()}
        </>
      }
    >
      <LanguageChoices />
    </Menu>
  );
}
