import { useTranslation } from "react-i18next";
import { LotCard } from "@/features/catalogue/public/lot-card";
import type { Lot } from "@/lib/api/models";
import { LiveIndicator } from "@/live/live-indicator";
import { ButtonLink } from "@/ui/button";
import { useNarrowScreen } from "@/ui/use-narrow-screen";
import styles from "./featured-lots.module.css";
import { fillCells } from "./fill-cells";
import { Block } from "./public/block";

const CELLS = 12;
const ON_A_PHONE = 4;

export function FeaturedLots({ lots, more }: { lots: Lot[]; more: string }) {
  const { t } = useTranslation();
  const narrow = useNarrowScreen();
  return (
    <Block title={t("home::now")} note={<LiveIndicator />}>
      <ul className={styles.grid}>
        {(narrow ? lots.slice(0, ON_A_PHONE) : fillCells(lots, CELLS)).map((lot) => {
          const wide = lot.productIsFlagship && !narrow;
          return (
            <li key={lot.productId} className={wide ? styles.wide : undefined}>
              <LotCard lot={lot} wide={wide} />
            </li>
          );
        })}
      </ul>
      <ButtonLink variant="dark" className={styles.more} to={more}>
        {t("home::discoverMore")}
      </ButtonLink>
    </Block>
  );
}
