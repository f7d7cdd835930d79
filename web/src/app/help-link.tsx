import { IconHelpCircle } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { usePage } from "@/features/information/api/use-content";
import { useSiteConfig } from "@/lib/api/site-config";
import { paths } from "@/lib/paths";
import { useUniverse } from "./use-universe";

/** The operator's support site, of which property sales may have their own, or else his page of questions. */
export function useHelpUrl(): string | undefined {
  const config = useSiteConfig();
  const faq = usePage("faq");
  const support = (useUniverse() === "realEstate" && config?.realEstateHelpUrl) || config?.helpUrl;
  return support || (faq && paths.information(faq.slug));
}

export function HelpLink({ className }: { className?: string }) {
  const { t } = useTranslation();
  const url = useHelpUrl();
  if (!url) return null;
  return (
    <a className={className} href={url} target="_blank" rel="noreferrer">
      <IconHelpCircle size={20} stroke={1.6} aria-hidden />
      {t("site::help")}
    </a>
  );
}
