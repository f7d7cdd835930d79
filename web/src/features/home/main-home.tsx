import { useTranslation } from "react-i18next";
import { CategoryIcon } from "@/features/catalogue/public/category-icon";
import { universeHome } from "@/features/catalogue/public/universes";
import { CarouselTracking } from "@/features/static-app/public/carousel-tracking";
import { paths } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { LiveIndicator } from "@/live/live-indicator";
import { useMainHome } from "./api/use-home";
import { CategoryBadges, Tiles } from "./categories";
import { Hero } from "./hero";
import { HomeBody } from "./home-body";
import { HowItWorks } from "./how-it-works";
import { NoSales } from "./no-sales";
import { LotSlider } from "./public/lot-slider";
import { SaleDayCard } from "./sale-days";
import { SellerInvitation } from "./seller-invitation";
import { SeoText } from "./seo-text";
import { Projects } from "./stories";
import { TopSellers } from "./top-sellers";

export function MainHome() {
  const { t } = useTranslation();
  const query = useMainHome();
  const properties = query.data?.immobilierFlagshipSales.productsCards ?? [];
  const equipment = query.data?.saleRdv.sales ?? [];
  usePageTitle(t("home::pageTitle"));

  return (
    <>
      <Hero
        title={t("home::title")}
        text={t("home::text")}
        lots={[...properties.slice(0, 1), ...equipment]}
      />
      <HomeBody query={query}>
        {({ categories, saleRdv, topSellerInfos, realisedProjects }) => (
          <>
            <div>
              <Tiles
                tiles={categories.flatMap(({ id, label, itemsCount }) => {
                  const to = universeHome(id);
                  return to
                    ? { to, title: label, count: itemsCount, icon: <CategoryIcon id={id} size={36} /> }
                    : [];
                })}
              />
              <CategoryBadges categories={categories.filter(({ id }) => !universeHome(id))} />
            </div>
            {properties.length + equipment.length === 0 && <NoSales />}
            <LotSlider
              title={t("home::equipmentSoon")}
              note={<LiveIndicator />}
              lots={equipment}
              seeAll={paths.equipmentSales()}
              lead={saleRdv.saleDay && <SaleDayCard day={saleRdv.saleDay} />}
            />
            <LotSlider
              title={t("home::featuredProperties")}
              lots={properties}
              seeAll={paths.realEstateSales()}
            />
            <HowItWorks home="main" />
            <TopSellers sellers={topSellerInfos} />
            <SellerInvitation />
            <Projects projects={realisedProjects} />
            <SeoText home="main" />
            <CarouselTracking lots={[...equipment, ...properties]} />
          </>
        )}
      </HomeBody>
    </>
  );
}
