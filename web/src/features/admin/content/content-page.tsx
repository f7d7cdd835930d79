import { useTranslation } from "react-i18next";
import { adminPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { withQuery } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { LoadError } from "@/ui/load-error";
import { PageHead } from "@/ui/page-head";
import { Skeleton } from "@/ui/skeleton";
import { requestNewsletterFile, useEditedContent } from "../api/content";
import { ContentForm } from "./content-form";
import { ContentLanguageTabs, useContentLanguage } from "./content-language";

export function ContentPage() {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const [language] = useContentLanguage();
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
      <ContentLanguageTabs isFrenchCopy={data?.isFrenchCopy} />
      {!data && (isError ? <LoadError onRetry={refetch} /> : <Skeleton height="24rem" />)}
      {data && <ContentForm key={language.code} language={language.code} content={data.content} />}
    </>
  );
}
