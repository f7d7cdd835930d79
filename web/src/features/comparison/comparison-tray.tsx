import { IconX } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { productQuery } from "@/features/catalogue/api/use-product";
import { comparedLots, removeComparedLot, setComparedLots } from "@/features/catalogue/public/compared-lots";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useObservable } from "@/lib/observable";
import { paths } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { Picture } from "@/ui/picture";
import { useNarrowScreen } from "@/ui/use-narrow-screen";
import styles from "./comparison-tray.module.css";

/** The lots set aside so far, and the way to their comparison. */
export function ComparisonTray() {
  const { t } = useTranslation();
  const productIds = useObservable(comparedLots);
  const narrow = useNarrowScreen();
  return (
    <section className={styles.tray} aria-label={t("comparison::tray")}>
      {!narrow && productIds.map((productId) => <Thumbnail key={productId} productId={productId} />)}
      <ButtonLink variant="dark" size="small" to={paths.comparison(productIds)}>
        {t("comparison::compare")} ({productIds.length})
      </ButtonLink>
      <button
        type="button"
        className={styles.clear}
        title={t("comparison::clear")}
        aria-label={t("comparison::clear")}
        onClick={() => setComparedLots([])}
      >
        <IconX size={18} aria-hidden />
      </button>
    </section>
  );
}

function Thumbnail({ productId }: { productId: number }) {
  const { t } = useTranslation();
  const { data: product } = useQuery({
    ...productQuery(useQueryKeys(), productId),
    staleTime: Number.POSITIVE_INFINITY,
  });
  const label = t("comparison::remove", { name: product?.name ?? t("notice::lot", { productId }) });
  return (
    <button
      type="button"
      className={styles.thumbnail}
      title={label}
      aria-label={label}
      onClick={() => removeComparedLot(productId)}
    >
      <Picture src={product?.images[0]?.urlSmallSize} alt="" />
      <IconX size={16} aria-hidden />
    </button>
  );
}
