import { useTranslation } from "react-i18next";
import { CategoryIcon } from "@/features/catalogue/public/category-icon";
import { universeHome, useOnlyUniverse } from "@/features/catalogue/public/universes";
import { useContent } from "@/features/information/api/use-content";
import { CarouselTracking } from "@/features/static-app/public/carousel-tracking";
import { paths } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { LiveIndicator } from "@/live/live-indicator";
import { useEquipmentHome, useMainHome, useRealEstateHome } from "./api/use-home";
import { CategoryBadges, Tiles } from "./categories";
import { Hero } from "./hero";
import { HomeBody } from "./home-body";
import { HowItWorks } from "./how-it-works";
import { NoSales } from "./no-sales";
import { HOME_WORDS } from "./public/home-words";
import { LotSlider } from "./public/lot-slider";
import { SaleDayCalendar, SaleDayCard } from "./sale-days";
import { SellerInvitation } from "./seller-invitation";
import { SeoText } from "./seo-text";
import { Projects } from "./stories";
import { TopSellers } from "./top-sellers";

export function MainHome() {
  const { t } = useTranslation();
  const query = useMainHome();
  const only = useOnlyUniverse();
  const [hasEquipment, hasRealEstate] = [only !== "realEstate", only !== "equipment"];
  const properties = (hasRealEstate && query.data?.immobilierFlagshipSales.productsCards) || [];
  const equipment = (hasEquipment && query.data?.saleRdv.sales) || [];
  const content = useContent();
  const words = HOME_WORDS[only ?? "both"];
  usePageTitle(content.data?.headline || t(only ? words.title : "home::pageTitle"));

  return (
    <>
      <Hero
        title={content.data?.headline || t(words.title)}
        text={content.data?.pitch || t(words.text)}
        areWordsPending={content.isLoading && content.failureCount === 0}
        lots={[...properties.slice(0, 1), ...equipment]}
      />
      <HomeBody query={query}>
        {({ categories, saleRdv, topSellerInfos, realisedProjects }) => (
          <>
            <div>
              {!only && (
                <Tiles
                  tiles={categories.flatMap(({ id, label, itemsCount }) => {
                    const to = universeHome(id);
                    return to
                      ? { to, title: label, count: itemsCount, icon: <CategoryIcon id={id} size={36} /> }
                      : [];
                  })}
                />
              )}
              {hasEquipment ? (
                <CategoryBadges categories={categories.filter(({ id }) => !universeHome(id))} />
              ) : (
                <PropertyCategories />
              )}
            </div>
            {properties.length + equipment.length === 0 && <NoSales />}
            <LotSlider
              title={t("home::equipmentSoon")}
              note={<LiveIndicator />}
              lots={equipment}
              seeAll={paths.equipmentSales()}
              lead={hasEquipment && saleRdv.saleDay && <SaleDayCard day={saleRdv.saleDay} />}
            />
            {hasEquipment && saleRdv.saleDay && <AllSaleDays />}
            <LotSlider
              title={t("home::featuredProperties")}
              lots={properties}
              seeAll={paths.realEstateSales()}
            />
            <HowItWorks home={only ?? "main"} />
            <TopSellers sellers={topSellerInfos} />
            <SellerInvitation universe={only} />
            <Projects projects={realisedProjects} />
            <SeoText home="main" />
            <CarouselTracking lots={[...equipment, ...properties]} />
          </>
        )}
      </HomeBody>
    </>
  );
}

/** The main home names the next sale day only, which needs no calendar if it is alone. */
function AllSaleDays() {
  const days = useEquipmentHome().data?.saleDays ?? [];
  return days.length > 1 && <SaleDayCalendar days={days} />;
}

/** The main home's own categories are all of equipment. */
function PropertyCategories() {
  return <CategoryBadges categories={useRealEstateHome().data?.categories ?? []} />;
}
