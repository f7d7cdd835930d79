import { useTranslation } from "react-i18next";
import type { DayCover } from "@/lib/api/models";
import { Callout } from "@/ui/callout";
import styles from "./cover-note.module.css";

interface Props {
  cover: DayCover;
  /** The lot in view. If he leads it he may still change his maximum, however many others he leads. */
  productId?: number;
}

/** How many of the lots that a sale day's deposit covers are taken. */
export function CoverNote({ cover: { coveredLots, heldProductIds }, productId }: Props) {
  const { t } = useTranslation();
  const used = t("dayDeposit::used", { used: heldProductIds.length, covered: coveredLots });

  if (heldProductIds.length >= coveredLots && !heldProductIds.some((id) => id === productId)) {
    return (
      <Callout tone="warning" title={used}>
        {t("dayDeposit::usedUpText")}
      </Callout>
    );
  }
  return (
    <p className={styles.cover}>
      {used}
      <span className={styles.track} aria-hidden>
        <span style={{ width: `${(100 * heldProductIds.length) / coveredLots}%` }} />
      </span>
    </p>
  );
}
