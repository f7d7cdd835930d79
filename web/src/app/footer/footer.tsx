import { Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, matchPath, useLocation } from "react-router";
import { useContent } from "@/features/information/api/use-content";
import { LEGAL_PAGES } from "@/features/information/public/legal-pages";
import { useSiteConfig } from "@/lib/api/site-config";
import { classNames } from "@/lib/class-names";
import { useExtranet } from "@/lib/extranet-frame";
import { lazyOrBlank } from "@/lib/lazy-or-blank";
import { paths, routes } from "@/lib/paths";
import styles from "./footer.module.css";
import { useLateParts } from "./use-late-parts";

const FooterDirectory = lazyOrBlank(async () => (await import("./footer-directory")).FooterDirectory);

const DIALOGS = {
  legal: lazyOrBlank(
    async () => (await import("@/features/information/legal-notice-dialog")).LegalNoticeDialog,
  ),
  consent: lazyOrBlank(async () => (await import("@/features/consent/consent-dialog")).ConsentDialog),
};

const CONSOLES = [routes.sellerConsole, routes.administration];

/** The consoles keep only the legal row. So does a seller's extranet, with its own terms. */
export function Footer() {
  const { t } = useTranslation();
  const extranet = useExtranet();
  const { legalNotice = {}, pages = [] } = useContent().data ?? {};
  const hasNotice = Object.values(legalNotice).some(Boolean);
  const tracks = useSiteConfig()?.tracks;
  const { pathname } = useLocation();
  const isInConsole = CONSOLES.some((root) => matchPath(`${root}/*`, pathname));
  const showDirectory = useLateParts() && !extranet && !isInConsole;
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const Dialog = open && DIALOGS[open];

  return (
    <footer>
      <Suspense>{showDirectory && <FooterDirectory />}</Suspense>
      <div className={classNames(styles.dark, styles.legal)}>
        <div className={classNames("page-width", styles.row)}>
          <a
            href={extranet ? paths.sellerTerms(extranet, { inExtranet: true }) : paths.terms}
            target="_blank"
            rel="noreferrer"
          >
            {t("saleTerms::title")}
          </a>
          <Link to={paths.privacy}>{t("privacy::title")}</Link>
          <Link to={paths.cookies}>{t("cookies::title")}</Link>
          {tracks && (
            <button type="button" onClick={() => setOpen("consent")}>
              {t("footer::cookiePreferences")}
            </button>
          )}
          {hasNotice && (
            <button type="button" onClick={() => setOpen("legal")}>
              {t("legal::title")}
            </button>
          )}
          {pages
            .filter(({ slug }) => LEGAL_PAGES.includes(slug))
            .map(({ slug, title }) => (
              <Link key={slug} to={paths.information(slug)}>
                {title}
              </Link>
            ))}
          {!extranet && <Link to={paths.siteMap}>{t("site::map")}</Link>}
        </div>
      </div>
      <Suspense>{Dialog && <Dialog onClose={() => setOpen(undefined)} />}</Suspense>
    </footer>
  );
}
