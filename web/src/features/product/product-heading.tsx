import { IconBuildingBank, IconMapPin } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { CompareButton } from "@/features/catalogue/public/compare-button";
import { FavoriteButton } from "@/features/favorites/public/favorite-button";
import type { Product } from "@/lib/api/models";
import { paths } from "@/lib/paths";
import { Badge } from "@/ui/badge";
import { VehicleFacts } from "@/ui/vehicle-facts";
import { useLotLinks } from "./api/use-lot-links";
import styles from "./product-heading.module.css";

export function ProductHeading({ product }: { product: Product }) {
  const { t } = useTranslation();
  const links = useLotLinks(product);
  // The public catalogue does not lead to a private lot.
  const trail = product.isPrivate
    ? [{ label: product.sellerName, url: paths.extranet(product.sellerSlug) }]
    : [{ label: t("product::home"), url: paths.home }, ...links.trail];

  return (
    <div className={styles.heading}>
      <nav aria-label={t("product::breadcrumb")}>
        <ol className={styles.trail}>
          {trail.map(({ label, url }) => (
            <li key={url}>
              <Link to={url}>{label}</Link>
            </li>
          ))}
        </ol>
      </nav>
      <div className={styles.title}>
        <div>
          <h1>{product.name}</h1>
          <VehicleFacts vehicle={product.vehicle} />
        </div>
        <CompareButton productId={product.productId} name={product.name} />
        <FavoriteButton
          productId={product.productId}
          name={product.name}
          vehicle={product.vehicle}
          imageUrl={product.images[0]?.urlSmallSize}
        />
      </div>
      <ul className={styles.facts}>
        {product.isPrivate && (
          <li>
            <Badge tone="dark">{t("lotNotice::private")}</Badge>
          </li>
        )}
        {product.isPro && (
          <li>
            <Badge tone="pros">{t("sale::pros")}</Badge>
            {t("product::prosOnly")}
          </li>
        )}
        <li>
          <IconBuildingBank size={18} stroke={1.6} aria-hidden />
          {product.sellerName}
        </li>
        {product.city && (
          <li>
            <IconMapPin size={18} stroke={1.6} aria-hidden />
            {product.city}
          </li>
        )}
        {product.saleDay && (
          <li>
            <Link to={product.saleDay.pageUrl}>{product.saleDay.title}</Link>
            {product.dayNumber && `· ${t("dayLot::number", { number: product.dayNumber })}`}
          </li>
        )}
        {product.reference && <li>{t("product::reference", { reference: product.reference })}</li>}
      </ul>
    </div>
  );
}
