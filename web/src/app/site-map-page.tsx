import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { UNIVERSES, useOpenUniverses } from "@/features/catalogue/public/universes";
import { useContent } from "@/features/information/api/use-content";
import { useSellLinks } from "@/features/information/public/use-sell-links";
import { paths, routes } from "@/lib/paths";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import styles from "./site-map-page.module.css";
import { type MenuEntry, useCategoryMenu } from "./use-category-menu";
import { useCustomerLinks } from "./use-customer-links";

const SELLING = [
  { label: "sellPage::askInfo", to: routes.sellRequest },
  { label: "sellForm::register", to: routes.registerOrganisation },
] as const;

const INFORMATION = [
  { label: "footer::about", to: paths.about },
  { label: "saleTerms::title", to: paths.terms },
  { label: "privacy::title", to: paths.privacy },
  { label: "cookies::title", to: paths.cookies },
] as const;

export function SiteMapPage() {
  const { t } = useTranslation();
  const menu = useCategoryMenu();
  const homes = useOpenUniverses().map((name) => ({
    title: t(UNIVERSES[name].label),
    to: UNIVERSES[name].home,
  }));
  const sellPages = useSellLinks().map(({ label, to }) => ({ title: label, to }));
  const operatorPages = (useContent().data?.pages ?? [])
    .map(({ slug, title }) => ({
      title,
      to: slug === "qui-sommes-nous" ? paths.about : paths.information(slug),
    }))
    .filter((page) => !INFORMATION.some(({ to }) => to === page.to));

  return (
    <Column wide>
      <PageHead title={t("site::map")} />
      <Links
        title={t("footer::buy")}
        links={[...homes, { title: t("catalogue::title"), to: paths.sales() }]}
      />
      {menu.data?.map((root) => (
        <Card key={root.id} title={root.label} className={styles.group}>
          <Branch entries={root.children} />
        </Card>
      )) ?? <Pending query={menu} height="30rem" />}
      <Links
        title={t("nav::sell")}
        links={[...sellPages, ...SELLING.map(({ label, to }) => ({ title: t(label), to }))]}
      />
      <Links
        title={t("account::mine")}
        links={useCustomerLinks().map(({ label, to }) => ({ title: t(label), to }))}
      />
      <Links
        title={t("site::information")}
        links={[...INFORMATION.map(({ label, to }) => ({ title: t(label), to })), ...operatorPages]}
      />
    </Column>
  );
}

function Links({ title, links }: { title: string; links: { title: string; to: string }[] }) {
  return (
    <Card title={title} className={styles.group}>
      <ul>
        {links.map((link) => (
          <li key={link.to}>
            <Link to={link.to}>{link.title}</Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Branch({ entries }: { entries: MenuEntry[] }) {
  if (entries.length === 0) return null;
  return (
    <ul>
      {entries.map(({ id, label, link, children }) => (
        <li key={id}>
          <Link to={link}>{label}</Link>
          <Branch entries={children} />
        </li>
      ))}
    </ul>
  );
}
