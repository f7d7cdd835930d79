import { IconArrowsLeftRight } from "@tabler/icons-react";
import { useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { classNames } from "@/lib/class-names";
import { paths } from "@/lib/paths";
import { showToast } from "@/ui/toasts/toast-store";
import styles from "./compare-button.module.css";
import { comparedLots, MOST_COMPARED, removeComparedLot, setComparedLots } from "./compared-lots";

interface Props {
  productId: number;
  /** The lot's, which tells this button from the others of a list. */
  name: string;
  className?: string;
}

export function CompareButton({ productId, name, className }: Props) {
  const { t } = useTranslation();
  const isCompared = useSyncExternalStore(comparedLots.subscribe, () =>
    comparedLots.get().includes(productId),
  );

  function toggle() {
    const productIds = comparedLots.get();
    if (isCompared) removeComparedLot(productId);
    else if (productIds.length < MOST_COMPARED) setComparedLots([...productIds, productId]);
    else
      showToast({
        topic: "comparison",
        tone: "info",
        title: t("comparison::full"),
        subject: t("comparison::makeRoom"),
        href: paths.comparison(productIds),
      });
  }

  return (
    <button
      type="button"
      className={classNames(styles.button, className)}
      title={t("comparison::compare")}
      aria-label={t("comparison::toggle", { name })}
      aria-pressed={isCompared}
      onClick={toggle}
      data-compare
    >
      <IconArrowsLeftRight size={18} aria-hidden />
    </button>
  );
}
