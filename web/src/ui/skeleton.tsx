import { useTranslation } from "react-i18next";
import styles from "./skeleton.module.css";

/** Holds the place of something that is loading. */
export function Skeleton({ height }: { height: string }) {
  const { t } = useTranslation();
  return (
    <div className={styles.skeleton} style={{ height }} role="status">
      <span className="visually-hidden">{t("state::loading")}</span>
    </div>
  );
}
