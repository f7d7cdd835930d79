import { Suspense, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { Outlet, ScrollRestoration, useLocation } from "react-router";
import { EmailBanner } from "@/features/account/email-banner";
import { useAccountLanguage } from "@/features/account/use-account-language";
import { useSessionEnd } from "@/features/account/use-session-end";
import { useResumedBids } from "@/features/bidding/public/use-resumed-bids";
import { comparedLots } from "@/features/catalogue/public/compared-lots";
import { analyticsConsent } from "@/features/consent/public/consent";
import { usePageViews } from "@/features/consent/use-page-views";
import { useWishedFavorite } from "@/features/favorites/use-wished-favorite";
import { useHasPushChoice } from "@/features/notices/push/push-choice";
import { useHiddenTabAlerts } from "@/features/notices/use-hidden-tab-alerts";
import { useSeenNotices } from "@/features/notices/use-seen-notices";
import { useSiteEvents } from "@/features/notices/use-site-events";
import { useKeptReceipts } from "@/features/record/use-kept-receipts";
import { useSiteConfig } from "@/lib/api/site-config";
import { lazyOrBlank } from "@/lib/lazy-or-blank";
import { useObservable } from "@/lib/observable";
import { shareablePath } from "@/lib/shareable-path";
import { ToastStack } from "@/ui/toasts/toast-stack";
import { Footer } from "./footer/footer";
import { useLateParts } from "./footer/use-late-parts";
import { Header } from "./header/header";
import { SetupBanner } from "./header/setup-banner";
import { StoreBanner } from "./header/store-banner";
import styles from "./layout.module.css";
import { useBrandColour } from "./use-brand-colour";

const ConsentBanner = lazyOrBlank(
  async () => (await import("@/features/consent/consent-banner")).ConsentBanner,
);
const PushUpkeep = lazyOrBlank(async () => (await import("@/features/notices/push/push-upkeep")).PushUpkeep);
const ComparisonTray = lazyOrBlank(
  async () => (await import("@/features/comparison/comparison-tray")).ComparisonTray,
);
const StaticApp = lazyOrBlank(async () => (await import("@/features/static-app/static-app")).StaticApp);
const WishedFavorite = lazyOrBlank(
  async () => (await import("@/features/favorites/wished-favorite")).WishedFavorite,
);

export function Layout() {
  const { t } = useTranslation();
  const main = useFocusOnNewPage();
  const { staticAppUrl, tracks } = useSiteConfig() ?? {};
  const asksConsent = useObservable(analyticsConsent) === null && tracks;
  const hasWish = useWishedFavorite() !== undefined;
  const hasPushChoice = useHasPushChoice();
  const isComparing = useObservable(comparedLots).length > 0;
  useBrandColour();
  useSessionEnd();
  useAccountLanguage();
  useSiteEvents();
  useResumedBids();
  useKeptReceipts(useLateParts());
  useHiddenTabAlerts();
  useSeenNotices();
  usePageViews();

  return (
    <div className={styles.layout}>
      <header className={styles.header}>
        <a className={styles.skip} href="#content">
          {t("site::skip")}
        </a>
        <StoreBanner />
        <SetupBanner />
        <Suspense>{staticAppUrl && <StaticApp url={staticAppUrl} />}</Suspense>
        <Suspense>{asksConsent && <ConsentBanner />}</Suspense>
        <Header />
        <EmailBanner />
      </header>
      <main id="content" ref={main} className={styles.main} tabIndex={-1}>
        <Outlet />
      </main>
      <Suspense>{isComparing && <ComparisonTray />}</Suspense>
      <Footer />
      <Suspense>{hasWish && <WishedFavorite />}</Suspense>
      <Suspense>{hasPushChoice && <PushUpkeep />}</Suspense>
      <ToastStack />
      {/* Every page opened by its address has the key "default", and would get the last one's position. */}
      <ScrollRestoration
        getKey={({ key, pathname, search }) => (key === "default" ? shareablePath(pathname + search) : key)}
      />
    </div>
  );
}

/** Without a page load, a keyboard or screen reader would stay on a link that is gone. */
function useFocusOnNewPage() {
  const target = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shown = useRef(pathname);

  useEffect(() => {
    // A menu that was opened while the page was on its way would close if it lost the focus.
    const isInMenu = document.querySelector("header :focus-within > button[aria-expanded=true]") !== null;
    if (shown.current !== pathname && !isInMenu) target.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname]);

  return target;
}
