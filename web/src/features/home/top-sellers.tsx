import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { Picture } from "@/ui/picture";
import { Slider } from "@/ui/slider";
import type { TopSeller } from "./models";
import { Block } from "./public/block";
import styles from "./top-sellers.module.css";

function monogram(name: string): string {
  const capitals = name.match(/(?<!\p{L})\p{Lu}/gu) ?? [...name.toUpperCase()];
  return capitals.slice(0, 2).join("");
}

export function TopSellers({ sellers }: { sellers: TopSeller[] }) {
  const { t } = useTranslation();
  if (sellers.length === 0) return null;
  return (
    <Block title={t("home::topSellers")}>
      <Slider label={t("home::topSellers")} perSlide={5}>
        {sellers.map(({ sellerName, sellerLogoUrl, sellerUrl, productsCount }) => (
          <Link key={sellerUrl} to={sellerUrl} className={styles.seller}>
            {sellerLogoUrl ? (
              <span className={styles.logo}>
                <Picture src={sellerLogoUrl} alt="" loading="lazy" />
              </span>
            ) : (
              <span className={styles.monogram} aria-hidden>
                {monogram(sellerName)}
              </span>
            )}
            <strong>{sellerName}</strong>
            {t("catalogue::count", { count: productsCount })}
          </Link>
        ))}
      </Slider>
    </Block>
  );
}
