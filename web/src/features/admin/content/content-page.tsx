import { useTranslation } from "react-i18next";
import { adminPaths } from "@/lib/console-paths";
import { LANGUAGES, languageOf } from "@/lib/i18n/languages";
import { useFormats } from "@/lib/i18n/use-formats";
import { withQuery } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { useUrlParam } from "@/ui/console/use-url-filter";
import { LoadError } from "@/ui/load-error";
import { PageHead } from "@/ui/page-head";
import { Skeleton } from "@/ui/skeleton";
import { requestNewsletterFile, useEditedContent } from "../api/content";
import { ContentForm } from "./content-form";

export function ContentPage() {
  const { t } = useTranslation();
  const { culture } = useFormats();
  // Not `langue`, by which a link sets the language of the whole site.
  const [code, setCode] = useUrlParam("contenu");
  const language = languageOf(code);
  const { data, isError, refetch } = useEditedContent(language.culture);

  return (
    <>
      <PageHead title={t("adminNav::content")} intro={t("adminContent::intro")}>
        <div className={layout.row}>
          <ButtonLink variant="light" size="small" to={withQuery(adminPaths.sales, { etat: "flagship" })}>
            {t("adminContent::flagships")}
          </ButtonLink>
          <DownloadButton fileName="newsletter.csv" request={() => requestNewsletterFile(culture)}>
            {t("adminContent::newsletter")}
          </DownloadButton>
        </div>
      </PageHead>
      <FilterTabs
        label={t("admin::language")}
        options={LANGUAGES.map(({ code, name }) => ({ value: code, label: name }))}
        value={language.code}
        onChange={setCode}
      />
      {data?.isFrenchCopy && <Callout tone="info">{t("adminContent::frenchCopy")}</Callout>}
      {!data && (isError ? <LoadError onRetry={refetch} /> : <Skeleton height="24rem" />)}
      {data && <ContentForm key={language.code} language={language.code} content={data.content} />}
    </>
  );
}
