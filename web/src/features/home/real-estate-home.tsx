import { useTranslation } from "react-i18next";
import { CarouselTracking } from "@/features/static-app/public/carousel-tracking";
import { paths } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { useRealEstateHome } from "./api/use-home";
import { CategoryBadges } from "./categories";
import { FeaturedLots } from "./featured-lots";
import { HelpGuide } from "./help-guide";
import { Hero } from "./hero";
import { HomeBody } from "./home-body";
import { HowItWorks } from "./how-it-works";
import { NoSales } from "./no-sales";
import { LotSlider } from "./public/lot-slider";
import { SellerInvitation } from "./seller-invitation";
import { SeoText } from "./seo-text";
import { Guides, Projects } from "./stories";
import { TopSellers } from "./top-sellers";

export function RealEstateHome() {
  const { t } = useTranslation();
  const query = useRealEstateHome();
  const featured = query.data?.produitsPhareModel.productsCards ?? [];
  usePageTitle(t("home::realEstateTitle"));

  return (
    <>
      {/* From the end, as the first ones show in large just below. */}
      <Hero
        title={t("home::realEstateTitle")}
        text={t("home::realEstateText")}
        universe="realEstate"
        lots={featured.toReversed()}
      >
        <HelpGuide />
      </Hero>
      <HomeBody query={query}>
        {(home) => (
          <>
            <CategoryBadges categories={home.categories} />
            {featured.length > 0 ? (
              <FeaturedLots lots={featured} more={paths.realEstateSales()} />
            ) : (
              <NoSales />
            )}
            <LotSlider
              title={t("home::finished")}
              lots={home.finishedSellsModel.productsCards}
              seeAll={paths.realEstateSales({ ventes: "terminees" })}
            />
            <HowItWorks home="realEstate" />
            <TopSellers sellers={home.topSellerInfos} />
            <SellerInvitation universe="realEstate" />
            <Projects projects={home.realisedProjects} />
            <Guides guides={home.guides} />
            <SeoText home="realEstate" />
            <CarouselTracking lots={featured} />
          </>
        )}
      </HomeBody>
    </>
  );
}
