import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { LotCard } from "@/features/catalogue/public/lot-card";
import type { Universe } from "@/features/catalogue/public/universes";
import { SearchBox } from "@/features/search/public/search-box";
import type { Lot } from "@/lib/api/models";
import { classNames } from "@/lib/class-names";
import { Picture } from "@/ui/picture";
import { useNarrowScreen } from "@/ui/use-narrow-screen";
import styles from "./hero.module.css";

const SHOWN = 3;

interface Props {
  title: string;
  text: string;
  /** Keeps the title and the text out of sight while the operator's own may yet replace them. */
  areWordsPending?: boolean;
  universe?: Universe;
  /** Three of them, from different categories if possible, illustrate the page. A phone shows the first. */
  lots?: Lot[];
  children?: ReactNode;
}

export function Hero({ title, text, areWordsPending, universe, lots = [], children }: Props) {
  const { t } = useTranslation();
  const narrow = useNarrowScreen();
  const pictured = lots.filter((lot) => lot.productImageMediumSizeUrl);
  const varied = pictured.filter(
    (lot) => lot === pictured.find(({ categoryId }) => categoryId === lot.categoryId),
  );
  const shown = [...new Set([...varied, ...pictured])].slice(0, SHOWN);
  const first = shown[0] ?? lots[0];

  return (
    <div className={styles.hero}>
      <div className={classNames("page-width", styles.columns)}>
        <div className={classNames(styles.pitch, areWordsPending && styles.pending)}>
          <h1>{title}</h1>
          <p className={styles.text}>{text}</p>
          <div className={styles.search}>
            <SearchBox size="hero" universe={universe} />
          </div>
          {children}
        </div>
        {narrow && first && (
          <div className={styles.spotlight}>
            <h2>{t("home::spotlight")}</h2>
            <LotCard key={first.productId} lot={first} layout="list" />
          </div>
        )}
        {shown.length === SHOWN && (
          <div className={styles.showcase}>
            {shown.map((lot) => (
              <Link key={lot.productId} to={lot.productPageUrl}>
                <Picture src={lot.productImageMediumSizeUrl} alt="" loading="lazy" />
                <span className={styles.caption}>{lot.productName}</span>
              </Link>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
