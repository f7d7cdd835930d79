import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useDuties } from "@/features/staff/public/duties";
import type { Schemas } from "@/lib/api/models";
import { sellerPaths } from "@/lib/console-paths";
import { paths } from "@/lib/paths";
import type { Actor } from "./actor";
import styles from "./desk.module.css";

export function LotLink({
  productId,
  name,
  saleDay,
  actor = "seller",
}: {
  productId: number;
  /** Left out, the lot is named by its number. */
  name?: string;
  /** Takes the place of the lot. */
  saleDay?: Schemas["DayName"] | null;
  actor?: Actor;
}) {
  const { t } = useTranslation();
  const { may } = useDuties();
  if (saleDay) {
    return (
      <Link to={saleDay.pageUrl} className={styles.lot}>
        {name ?? t("listColumns::dayPage")}
      </Link>
    );
  }
  return (
    <Link
      to={actor === "seller" && may("seeLots") ? sellerPaths.lot(productId) : paths.product(productId)}
      className={styles.lot}
    >
      {name ?? t("notice::lot", { productId })}
    </Link>
  );
}
