import { t } from "i18next";
import { useEffect, useEffectEvent } from "react";
import { useNavigate } from "react-router";
import type { NoticeKind } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { session } from "@/lib/session/browser-session";
import { titleAlert } from "@/lib/use-page-title";
import { link } from "@/live/browser-link";
import { HiddenTabAlerts } from "./hidden-tab-alerts";
import type { Outbid } from "./notice-toasts";
import { showNotification } from "./system-notifications";

/** After these an outbid alert no longer calls for a bid. */
const SETTLING: NoticeKind[] = [
  "won",
  "lost",
  "reserve_not_met",
  "withdrawn",
  "bids_cancelled",
  "standing_changed",
];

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
      link.notices.subscribe((message) => {
        if (message.type === "outbid") alerts.outbid(message);
        else if (SETTLING.includes(message.kind)) alerts.settle(message.productId);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      alerts.clear();
    };
  }, []);
}
