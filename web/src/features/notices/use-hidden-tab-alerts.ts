import { t } from "i18next";
import { useEffect } from "react";
import { session } from "@/lib/session/browser-session";
import { titleAlert } from "@/lib/use-page-title";
import { link } from "@/live/browser-link";
import { HiddenTabAlerts } from "./hidden-tab-alerts";

export function useHiddenTabAlerts(): void {
  useEffect(() => {
    const alerts = new HiddenTabAlerts({
      isHidden: () => document.hidden,
      showCount: (count) => titleAlert.set(count > 0 ? `(${count}) ${t("notice::outbidTitle")}` : null),
    });
    const clearIfSeen = () => document.hidden || alerts.clear();
    document.addEventListener("visibilitychange", clearIfSeen);
    const stops = [
      () => document.removeEventListener("visibilitychange", clearIfSeen),
      session.loginId.subscribe(() => alerts.clear()),
      link.events.subscribe((event) => {
        if (event.type === "outbid") alerts.outbid(event.productId);
        if (event.type === "outbidSettled") alerts.settle(event.productId);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      alerts.clear();
    };
  }, []);
}
