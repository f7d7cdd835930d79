import { useTranslation } from "react-i18next";
import type { SaleState } from "@/lib/api/models";
import { classNames } from "@/lib/class-names";
import { useSalePhase } from "@/live/use-sale-phase";
import { useServerTime } from "@/live/use-server-time";
import { formatTimeLeft } from "../time-left";
import styles from "./countdown.module.css";

/** The time to a sale's start or end. A `timer` is read on demand, not at every second. */
export function Countdown({ sale, className }: { sale: SaleState; className?: string }) {
  const { t } = useTranslation();
  const phase = useSalePhase(sale);
  const text = useServerTime((nowMs) => {
    if (phase === "finished") return t("sale::finished");
    if (phase === "held") return t("sale::held");
    if (phase === "closing") return t("sale::closing");
    if (nowMs === null) return "…";
    return formatTimeLeft(Date.parse(phase === "coming" ? sale.startDate : sale.endDate) - nowMs, t);
  });
  const urgent = phase === "ending" || phase === "closing";
  // A page translator would make a ticking text flicker between two languages.
  const ticks = phase !== "finished" && phase !== "held" && phase !== "closing";

  return (
    <span
      role="timer"
      translate={ticks ? "no" : undefined}
      className={classNames(styles.countdown, urgent && styles.urgent, className)}
    >
      {text}
    </span>
  );
}
