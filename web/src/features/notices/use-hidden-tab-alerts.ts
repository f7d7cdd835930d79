import { t } from "i18next";
import { useEffect, useEffectEvent } from "react";
import { useNavigate } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import { session } from "@/lib/session/browser-session";
import { titleAlert } from "@/lib/use-page-title";
import { link } from "@/live/browser-link";
import { HiddenTabAlerts } from "./hidden-tab-alerts";
import type { Outbid } from "./notice-toasts";
import { showNotification } from "./system-notifications";

export function useHiddenTabAlerts(): void {
  const navigate = useNavigate();
  const formats = useFormats();

  const notify = useEffectEvent(({ productId, productName, newPrice, productPageUrl }: Outbid) =>
    showNotification(
      t("notice::outbid"),
      {
        body: `${productName} · ${formats.money(newPrice)} ${t("price::taxIncluded")}`,
        // The same in every tab, so that the system shows one.
        tag: `outbid:${productId}:${newPrice}`,
      },
      () => navigate(productPageUrl),
    ),
  );

  useEffect(() => {
    const alerts = new HiddenTabAlerts({
      isHidden: () => document.hidden,
      showCount: (count) => titleAlert.set(count > 0 ? `(${count}) ${t("notice::outbidTitle")}` : null),
      notify: (outbid) => notify(outbid),
    });
    const clearIfSeen = () => document.hidden || alerts.clear();
    document.addEventListener("visibilitychange", clearIfSeen);
    const stops = [
      () => document.removeEventListener("visibilitychange", clearIfSeen),
      session.loginId.subscribe(() => alerts.clear()),
      link.events.subscribe((event) => {
        if (event.type === "outbid") alerts.outbid(event);
        if (event.type === "outbidSettled") alerts.settle(event.productId);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      alerts.clear();
    };
  }, []);
}
