import { useTranslation } from "react-i18next";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { useBrand } from "../api/brand";
import { useEditedContent } from "../api/content";
import { useContentLanguage } from "../content/content-language";
import { BrandForm } from "./brand-form";

export function BrandPage() {
  const { t } = useTranslation();
  const [language] = useContentLanguage();
  const brand = useBrand();
  const content = useEditedContent(language.culture);
  return (
    <>
      <PageHead title={t("adminNav::brand")} intro={t("adminBrand::intro")} />
      {brand.data && content.data ? (
        <BrandForm key={language.code} language={language.code} brand={brand.data} {...content.data} />
      ) : (
        <Pending query={brand.data ? content : brand} height="36rem" />
      )}
    </>
  );
}
