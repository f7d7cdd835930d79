import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { type Universe, useOnlyUniverse } from "@/features/catalogue/public/universes";
import { useEquipmentHome, useRealEstateHome } from "@/features/home/api/use-home";
import { Block } from "@/features/home/public/block";
import { LotSlider } from "@/features/home/public/lot-slider";
import { classNames } from "@/lib/class-names";
import { paths, routes } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { ButtonLink } from "@/ui/button";
import { PITCHES } from "./pitches";
import styles from "./sell-page.module.css";
import { SellingSteps } from "./selling-steps";

export function SellEquipmentPage() {
  const { t } = useTranslation();
  const lots = useEquipmentHome().data?.flagshipSales ?? [];
  return (
    <SellPage universe="equipment">
      <LotSlider title={t("sellPage::onSale")} lots={lots} seeAll={paths.equipmentSales()} />
    </SellPage>
  );
}

export function SellRealEstatePage() {
  const { t } = useTranslation();
  const lots = useRealEstateHome().data?.produitsPhareModel.productsCards ?? [];
  return (
    <SellPage universe="realEstate">
      <LotSlider title={t("sellPage::onSale")} lots={lots} seeAll={paths.realEstateSales()} />
    </SellPage>
  );
}

function SellPage({ universe, children }: { universe: Universe; children: ReactNode }) {
  const { t } = useTranslation();
  const { title, text, form, other, tools } = PITCHES[universe];
  const hasOther = useOnlyUniverse() === undefined;
  usePageTitle(t(title));

  return (
    <>
      <div className={styles.hero}>
        <div className={classNames("page-width", styles.columns)}>
          <div className={styles.pitch}>
            <p className={styles.audience}>{t("sellPage::forWhom")}</p>
            <h1>{t(title)}</h1>
            <p>{t(text)}</p>
            <div className={styles.actions}>
              <ButtonLink to={form}>{t("sellPage::askInfo")}</ButtonLink>
              <ButtonLink variant="light" to={routes.sellRegistration}>
                {t("sellForm::register")}
              </ButtonLink>
            </div>
          </div>
          <SellingSteps />
        </div>
      </div>
      <div className={classNames("page-width", styles.body)}>
        <Block title={t("sellPage::tools")}>
          <ul className={styles.tools}>
            {tools.map((tool) => (
              <li key={tool.title}>
                <tool.icon size={28} stroke={1.5} aria-hidden />
                <h3>{t(tool.title)}</h3>
                <p>{t(tool.text)}</p>
              </li>
            ))}
          </ul>
        </Block>
        {children}
        <div className={styles.closing}>
          <div>
            <h2>{t("sellPage::closing")}</h2>
            <p>{t("sellPage::closingText")}</p>
          </div>
          <div className={styles.actions}>
            <ButtonLink variant="dark" to={form}>
              {t("sellPage::askInfo")}
            </ButtonLink>
            {hasOther && <Link to={other.to}>{t(other.label)}</Link>}
          </div>
        </div>
      </div>
    </>
  );
}
