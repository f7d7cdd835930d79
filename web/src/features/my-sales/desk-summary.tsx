import { useCallback, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { isLeading, type Standing, standingOf } from "@/features/bidding/public/standing";
import type { MySale } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { link } from "@/live/browser-link";
import { Badge } from "@/ui/badge";
import { idOf } from "./desk-rows";
import styles from "./my-sales.module.css";

function standingNow({ saleState, standing }: MySale): Standing {
  const stored = link.sales.get(saleState.productId);
  return standingOf(stored && stored.version > saleState.version ? stored : saleState, standing);
}

/** Renders when the count changes, not at each price. */
function useCount(rows: MySale[], counts: (standing: Standing) => boolean): number {
  const watch = useCallback(
    (changed: () => void) => {
      const stops = rows.map((row) => link.sales.watch(idOf(row), changed));
      return () => {
        for (const stop of stops) stop();
      };
    },
    [rows],
  );
  return useSyncExternalStore(watch, () => rows.map(standingNow).filter(counts).length);
}

/** The desk at a glance. It is all that is announced: twenty rows that each spoke would drown one another. */
export function DeskSummary({ rows }: { rows: MySale[] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const leading = useCount(rows, isLeading);
  const outbid = useCount(rows, (standing) => standing === "outbid");
  return (
    <p className={styles.summary} role="status" data-testid="desk-summary">
      {leading > 0 && (
        <Badge tone="good">{t("myBids::leadingCount", { number: formats.number(leading) })}</Badge>
      )}
      {outbid > 0 && <Badge tone="bad">{t("myBids::outbidCount", { number: formats.number(outbid) })}</Badge>}
    </p>
  );
}
