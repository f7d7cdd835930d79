import {
  type Icon,
  IconBrandFacebook,
  IconBrandInstagram,
  IconBrandLinkedin,
  IconBrandMastodon,
  IconBrandX,
  IconBrandYoutube,
  IconWorld,
} from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { UNIVERSES, useOpenUniverses } from "@/features/catalogue/public/universes";
import { useContent, usePage } from "@/features/information/api/use-content";
import { useSellLinks } from "@/features/information/public/use-sell-links";
import { NewsletterForm } from "@/features/newsletter/newsletter-form";
import { useSiteConfig, useSiteName } from "@/lib/api/site-config";
import { classNames } from "@/lib/class-names";
import { paths } from "@/lib/paths";
import { BrandMark } from "@/ui/brand-mark";
import { useHelpUrl } from "../help-link";
import { useUniverse } from "../use-universe";
import styles from "./footer.module.css";

const GUIDES = 4;

const NETWORKS = new Map<string, Icon>([
  ["facebook", IconBrandFacebook],
  ["instagram", IconBrandInstagram],
  ["linkedin", IconBrandLinkedin],
  ["mastodon", IconBrandMastodon],
  ["x", IconBrandX],
  ["youtube", IconBrandYoutube],
]);

/** The newsletter, and the links to the rest of the site. What the operator has not filled in is left out. */
export function FooterDirectory() {
  const { t } = useTranslation();
  const universe = useUniverse();
  const { guides = [], socialLinks = [], footerLinks = [], headline } = useContent().data ?? {};
  const careers = usePage("recrutement");
  const faq = useHelpUrl();
  const sell = useSellLinks(universe)[0];
  const open = useOpenUniverses();
  const logoUrl = useSiteConfig()?.brand.logoUrl;

  return (
    <>
      <div className={styles.newsletter}>
        <div className={classNames("page-width", styles.halves)}>
          <div>
            <h2>{t("newsletter::title")}</h2>
            <p className={styles.pitch}>{t("newsletter::pitch")}</p>
          </div>
          <NewsletterForm />
        </div>
      </div>
      <div className={styles.dark}>
        <div className={classNames("page-width", styles.columns)}>
          <div className={styles.brand}>
            {logoUrl && (
              <div className={styles.plate}>
                <BrandMark logoUrl={logoUrl} />
              </div>
            )}
            <strong>{useSiteName()}</strong>
            <p>{headline || t("site::tagline")}</p>
            <div className={styles.social}>
              {socialLinks.map(({ network, url }) => {
                const Logo = NETWORKS.get(network.toLowerCase()) ?? IconWorld;
                return (
                  <a key={url} href={url} target="_blank" rel="noreferrer" aria-label={network}>
                    <Logo size={22} stroke={1.6} aria-hidden />
                  </a>
                );
              })}
            </div>
          </div>
          <Group
            title={t("footer::buy")}
            links={[
              ...open
                .map((name) => UNIVERSES[name])
                .map(({ label, home }) => ({ title: t(label), link: home })),
              { title: t("catalogue::title"), link: paths.sales() },
            ]}
          />
          <Group
            title={t("home::guides")}
            links={guides
              .filter((guide) => (universe ? guide.universe === universe : open.includes(guide.universe)))
              .slice(0, GUIDES)}
          />
          <Group
            title={t("site::information")}
            links={[
              { title: t("footer::about"), link: paths.about },
              { title: t("footer::becomeSeller"), link: sell?.to },
              { title: t("footer::faq"), link: faq },
              { title: t("footer::careers"), link: careers && paths.information(careers.slug) },
            ]}
          />
          <Group
            title={t("footer::links")}
            links={footerLinks.map(({ label, url }) => ({ title: label, link: url }))}
          />
        </div>
      </div>
    </>
  );
}

function Group({ title, links }: { title: string; links: { title: string; link?: string }[] }) {
  if (links.length === 0) return null;
  return (
    <div className={styles.group}>
      <h2>{title}</h2>
      <ul>
        {links.map(
          (entry) =>
            entry.link && (
              <li key={entry.title + entry.link}>
                <Link to={entry.link}>{entry.title}</Link>
              </li>
            ),
        )}
      </ul>
    </div>
  );
}
