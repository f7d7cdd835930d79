import { useTranslation } from "react-i18next";
import { LANGUAGES, languageOf } from "@/lib/i18n/languages";
import { Callout } from "@/ui/callout";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { useUrlParam } from "@/ui/console/use-url-filter";

/** The language whose content is edited. Its parameter is not `langue`, by which a link sets that of the whole site. */
export function useContentLanguage() {
  const [code, setCode] = useUrlParam("contenu");
  return [languageOf(code), setCode] as const;
}

export function ContentLanguageTabs({ isFrenchCopy }: { isFrenchCopy: boolean | undefined }) {
  const { t } = useTranslation();
  const [language, setCode] = useContentLanguage();
  return (
    <>
      <FilterTabs
        label={t("admin::language")}
        options={LANGUAGES.map(({ code, name }) => ({ value: code, label: name }))}
        value={language.code}
        onChange={setCode}
      />
      {isFrenchCopy && <Callout tone="info">{t("adminContent::frenchCopy")}</Callout>}
    </>
  );
}
