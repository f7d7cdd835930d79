import { useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useMatch, useNavigate } from "react-router";
import { logOut } from "@/features/account/api/log-out";
import { track } from "@/features/consent/public/analytics";
import { analyticsConsent } from "@/features/consent/public/consent";
import { OUTBID_EVENT } from "@/features/notices/public/outbid-event";
import { log } from "@/lib/log/browser-log";
import { useObservable } from "@/lib/observable";
import { positiveInteger, routes } from "@/lib/paths";
import { safeRedirect, UNSAFE_REDIRECT } from "@/lib/safe-redirect";
import { shareablePath } from "@/lib/shareable-path";
import { useNarrowScreen } from "@/ui/use-narrow-screen";
import { readAppMessage } from "./app-message";
import { SANDBOX } from "./sandbox";
import styles from "./static-app.module.css";

/** Embeds the companion web app's frames, and obeys its messages. */
export function StaticApp({ url }: { url: string }) {
  const { t, i18n } = useTranslation();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const productId = positiveInteger(useMatch(routes.product)?.params.productId) ?? 0;
  const mayTrack = useObservable(analyticsConsent);
  const mobile = useNarrowScreen();
  const [bannerShown, setBannerShown] = useState(false);

  const obey = useEffectEvent((event: MessageEvent) => {
    const message = readAppMessage(event, url);
    switch (message?.subject) {
      case "show-banner":
      case "hide-banner":
        return setBannerShown(message.subject === "show-banner");
      case "logout":
        return logOut("loggedOut");
      case "logout-catch-error":
        return logOut();
      case "gtm-tracking":
        return track(message.data);
      case "outbid-notification":
        return dispatchEvent(new CustomEvent(OUTBID_EVENT, { detail: { productId: message.productId } }));
      case "redirect": {
        const target = safeRedirect(message.url, location.origin);
        return target ? navigate(target) : log("Error", UNSAFE_REDIRECT);
      }
    }
  });

  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener("message", (event) => obey(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  const banner = `${url}/#/banner?${new URLSearchParams({ language: i18n.language, mobile: String(mobile) })}`;
  const tracking = `${url}/#/gtm-tracking/${productId}?${new URLSearchParams({ page: shareablePath(pathname + search) })}`;

  // Each address gets a new frame: changing the address of one would add a step to the Back button.
  return (
    <>
      <iframe
        key={banner}
        src={banner}
        sandbox={SANDBOX}
        title={t("site::announcement")}
        className={styles.banner}
        hidden={!bannerShown}
      />
      {mayTrack && (
        <iframe key={tracking} src={tracking} sandbox={SANDBOX} title={t("cookies::analytics")} hidden />
      )}
    </>
  );
}
