import { IconLink } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import type { DayLot } from "@/lib/api/models";
import styles from "./sale-days.module.css";

/** What the mark of a linked lot means, if any of these lots bears it. */
export function LinkLegend({ lots }: { lots: DayLot[] }) {
  const { t } = useTranslation();
  if (lots.every(({ linkId }) => linkId === null)) return null;
  return (
    <p className={styles.legend}>
      <IconLink size={16} aria-hidden />
      {t("dayLot::linkedText")}
    </p>
  );
}
