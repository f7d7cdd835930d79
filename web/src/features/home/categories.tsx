import { IconArrowRight } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { CategoryIcon } from "@/features/catalogue/public/category-icon";
import styles from "./categories.module.css";
import type { CategoryItem } from "./models";

export function CategoryBadges({ categories }: { categories: CategoryItem[] }) {
  const { t } = useTranslation();
  if (categories.length === 0) return null;
  return (
    <ul className={styles.badges} aria-label={t("catalogue::categories")}>
      {categories.map(({ id, label, link, itemsCount }) => (
        <li key={id}>
          <Link to={link}>
            <CategoryIcon id={id} size={30} />
            <strong>{label}</strong>
            <span>{t("catalogue::count", { count: itemsCount })}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

interface Tile {
  to: string;
  icon: ReactNode;
  title: string;
  count: number;
}

/** The large ways into the catalogue, side by side. */
export function Tiles({ tiles }: { tiles: Tile[] }) {
  const { t } = useTranslation();
  return (
    <div className={styles.tiles}>
      {tiles.map(({ to, icon, title, count }) => (
        <Link key={to} to={to}>
          <span className={styles.icon}>{icon}</span>
          <span className={styles.words}>
            <strong>{title}</strong>
            {t("catalogue::count", { count })}
          </span>
          <IconArrowRight size={22} aria-hidden />
        </Link>
      ))}
    </div>
  );
}
