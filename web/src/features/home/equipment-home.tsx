import { IconBriefcase, IconUsers } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { CarouselTracking } from "@/features/static-app/public/carousel-tracking";
import { paths } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { LiveIndicator } from "@/live/live-indicator";
import { useEquipmentHome } from "./api/use-home";
import { CategoryBadges, Tiles } from "./categories";
import { Hero } from "./hero";
import { HomeBody } from "./home-body";
import { HowItWorks } from "./how-it-works";
import { NoSales } from "./no-sales";
import { LotSlider } from "./public/lot-slider";
import { SaleDayCalendar, SaleDayCard } from "./sale-days";
import { SellerInvitation } from "./seller-invitation";
import { SeoText } from "./seo-text";
import { Guides } from "./stories";
import { TopSellers } from "./top-sellers";

export function EquipmentHome() {
  const { t } = useTranslation();
  const query = useEquipmentHome();
  usePageTitle(t("home::equipmentTitle"));

  return (
    <>
      <Hero
        title={t("home::equipmentTitle")}
        text={t("home::equipmentText")}
        universe="equipment"
        lots={query.data?.flagshipSales}
      />
      <HomeBody query={query}>
        {(home) => (
          <>
            <CategoryBadges categories={home.categories} />
            {home.flagshipSales.length === 0 && <NoSales />}
            <LotSlider
              title={t("home::flagships")}
              note={<LiveIndicator />}
              lots={home.flagshipSales}
              seeAll={paths.equipmentSales()}
            />
            {home.saleDay && <SaleDayCard day={home.saleDay} banner />}
            <HowItWorks home="equipment" />
            <SaleDayCalendar days={home.saleDays} />
            <LotSlider
              title={t("home::newSales")}
              lots={home.newSales}
              seeAll={paths.equipmentSales({ tri: "nouveautes" })}
            />
            <Tiles
              tiles={[
                {
                  to: paths.equipmentSales({ pro: 2 }),
                  icon: <IconUsers size={36} stroke={1.5} aria-hidden />,
                  title: t("home::openSales"),
                  count: home.openSalesCount,
                },
                {
                  to: paths.equipmentSales({ pro: 1 }),
                  icon: <IconBriefcase size={36} stroke={1.5} aria-hidden />,
                  title: t("home::professionalSales"),
                  count: home.professionalSalesCount,
                },
              ]}
            />
            <TopSellers sellers={home.topSellerInfos} />
            <SellerInvitation universe="equipment" />
            <Guides guides={home.guides} />
            <SeoText home="equipment" />
            <CarouselTracking lots={home.flagshipSales} />
          </>
        )}
      </HomeBody>
    </>
  );
}
