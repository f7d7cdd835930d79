import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useContent } from "@/features/information/api/use-content";
import { paths, routes } from "@/lib/paths";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import styles from "./site-map-page.module.css";
import { type MenuEntry, useCategoryMenu } from "./use-category-menu";
import { useCustomerLinks } from "./use-customer-links";

const SALES = [
  { label: "nav::equipment", to: paths.equipmentHome },
  { label: "nav::realEstate", to: paths.realEstateHome },
  { label: "catalogue::title", to: paths.sales() },
] as const;

const SELLING = [
  { label: "nav::sellEquipment", to: paths.sellEquipment },
  { label: "nav::sellRealEstate", to: paths.sellRealEstate },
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
  const operatorPages = (useContent().data?.pages ?? [])
    .map(({ slug, title }) => ({
      title,
      to: slug === "qui-sommes-nous" ? paths.about : paths.information(slug),
    }))
    .filter((page) => !INFORMATION.some(({ to }) => to === page.to));

  return (
    <Column wide>
      <PageHead title={t("site::map")} />
      <Links title={t("footer::buy")} links={SALES.map(({ label, to }) => ({ title: t(label), to }))} />
      {menu.data?.map((root) => (
        <Card key={root.id} title={root.label} className={styles.group}>
          <Branch entries={root.children} />
        </Card>
      )) ?? <Pending query={menu} height="30rem" />}
      <Links title={t("nav::sell")} links={SELLING.map(({ label, to }) => ({ title: t(label), to }))} />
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
