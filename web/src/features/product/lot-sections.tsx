import { IconCheck, IconExternalLink } from "@tabler/icons-react";
import { Suspense } from "react";
import { useTranslation } from "react-i18next";
import type { Product, ProductSection } from "@/lib/api/models";
import { Card } from "@/ui/card";
import { lazyOrReload } from "@/ui/lazy-or-reload";
import { Attachments } from "./attachments";
import { EnergyDiagnostics } from "./energy-diagnostics";
import { LazyQuestions } from "./lazy-parts";
import { LazyVisitCard } from "./lazy-visit-card";
import { LocationPlan } from "./location-plan";
import styles from "./lot-sections.module.css";
import { ReportButton } from "./report-button";
import { SellerCard } from "./seller-card";
import { TechnicalDetails } from "./technical-details";

const VehicleFile = lazyOrReload(async () => (await import("./vehicle-file")).VehicleFile);
const DayCard = lazyOrReload(async () => (await import("./day-card")).DayCard);

const TITLES = {
  KeyPoints: "lotSection::keyPoints",
  Description: "product::description",
  AboutTheProperty: "lotSection::aboutTheProperty",
  TechnicalDetails: "lotSection::technicalDetails",
  EnergyDiagnostics: "lotSection::energyDiagnostics",
  VirtualTour: "lotSection::virtualTour",
  LocationPlan: "lotPlace::title",
  ZoningPlan: "lotSection::zoningPlan",
  Default: "lotSection::attachments",
} as const;

/** All that the seller says of a lot, in the server's order, and who the seller is. */
export function LotSections({ product }: { product: Product }) {
  const { t } = useTranslation();
  return (
    <div className={styles.sections}>
      <Suspense>
        {product.vehicleDetails && <VehicleFile product={product} details={product.vehicleDetails} />}
      </Suspense>
      <LazyVisitCard product={product} />
      {product.sections.map((section) => (
        <Card key={section.section} title={t(TITLES[section.section])}>
          <SectionBody section={section} />
        </Card>
      ))}
      {product.pickUpDetails && (
        <Card title={t("lotNotice::pickUp")}>
          <p className={styles.text}>{product.pickUpDetails}</p>
        </Card>
      )}
      <Suspense>{product.saleDay && <DayCard product={product} saleDay={product.saleDay} />}</Suspense>
      <SellerCard product={product} />
      {product.isPublished && <ReportButton productId={product.productId} />}
      {/* Last, so that its late arrival moves none of the others. */}
      {product.isPublished && <LazyQuestions product={product} />}
    </div>
  );
}

function SectionBody({ section }: { section: ProductSection }) {
  const { t } = useTranslation();
  switch (section.section) {
    case "KeyPoints":
      return (
        <ul className={styles.points}>
          {[...new Set(section.points)].map((point) => (
            <li key={point}>
              <IconCheck size={20} aria-hidden />
              {point}
            </li>
          ))}
        </ul>
      );
    case "Description":
    case "AboutTheProperty":
    case "ZoningPlan":
      return <p className={styles.text}>{section.text}</p>;
    case "TechnicalDetails":
      return <TechnicalDetails {...section} />;
    case "EnergyDiagnostics":
      return <EnergyDiagnostics {...section} />;
    case "VirtualTour":
      // A link and not a frame, so that no other site learns of the visit unasked.
      return (
        <a className={styles.link} href={section.url} target="_blank" rel="noreferrer nofollow">
          {t("lotSection::openTour")}
          <IconExternalLink size={16} role="img" aria-label={t("lotSection::newTab")} />
        </a>
      );
    case "LocationPlan":
      return <LocationPlan place={section.geolocation} />;
    case "Default":
      return <Attachments files={section.attachments} />;
  }
}
