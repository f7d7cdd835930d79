import { type RefObject, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Countdown } from "@/features/catalogue/public/countdown";
import type { SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { useObservable } from "@/lib/observable";
import { link } from "@/live/browser-link";
import { useSalePhase } from "@/live/use-sale-phase";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Price } from "@/ui/price";
import styles from "./bid-bar.module.css";
import type { Shortcut } from "./bid-controls";
import { isLeading, type Standing } from "./public/standing";
import { STANDING_NOTES } from "./public/standing-note";

interface Props extends Shortcut {
  sale: SaleState;
  standing: Standing;
  /** The panel's controls, which the bar stands in for while they are out of sight. */
  controls: RefObject<HTMLElement | null>;
}

/** Keeps the price, the time and the way to bid at the bottom of a phone. */
export function BidBar({ sale, standing, controls, typing, onLeastBid }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [outOfSight, setOutOfSight] = useState(false);
  const offline = useObservable(link.status) === "offline";
  const phase = useSalePhase(sale);
  const lastMinutes = phase === "ending" || phase === "closing";
  const note = standing === "none" ? null : STANDING_NOTES[standing];
  const leading = isLeading(standing);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setOutOfSight((entries.at(-1)?.intersectionRatio ?? 0) < 0.5),
      { threshold: 0.5 },
    );
    if (controls.current) observer.observe(controls.current);
    return () => observer.disconnect();
  }, [controls]);

  function goToControls() {
    controls.current?.scrollIntoView({ block: "end" });
    controls.current?.focus({ preventScroll: true });
  }

  // In a fight, toasts cover the panel's countdown and its notes move its buttons. The bar does not budge.
  const fighting = lastMinutes && note !== null && !typing;
  if (!outOfSight && !fighting) return null;
  return (
    <div className={styles.bar} data-bottom-bar>
      <div>
        <Price euros={sale.currentPrice} className={styles.price} />
        <p className={styles.state}>
          <Countdown sale={sale} />
          {offline ? (
            <Badge tone="warning">{t("live::offline")}</Badge>
          ) : (
            note && <Badge tone={note.tone}>{t(note.label)}</Badge>
          )}
        </p>
      </div>
      {phase === "held" ? null : onLeastBid && (lastMinutes || standing === "outbid") ? (
        <Button onClick={onLeastBid}>
          {t("bid::submitAmount", { amount: formats.money(sale.minBidPrice) })}
        </Button>
      ) : (
        <Button variant={leading ? "light" : "electric"} onClick={goToControls}>
          {t(leading ? "myBids::changeMaximum" : "bid::submit")}
        </Button>
      )}
    </div>
  );
}
