import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router";
import { analyticsConsent } from "@/features/consent/public/consent";
import type { Lot } from "@/lib/api/models";
import { useSiteConfig } from "@/lib/api/site-config";
import { useObservable } from "@/lib/observable";
import { readAppMessage } from "../app-message";
import { SANDBOX } from "../sandbox";

/** Tells the companion web app which lots a home page features, if there is such an app and consent. */
export function CarouselTracking({ lots }: { lots: Lot[] }) {
  const url = useSiteConfig()?.staticAppUrl;
  const mayTrack = useObservable(analyticsConsent);
  return url && mayTrack && lots.length > 0 ? <Frame url={url} lots={lots} /> : null;
}

function Frame({ url, lots }: { url: string; lots: Lot[] }) {
  const { t } = useTranslation();
  const frame = useRef<HTMLIFrameElement>(null);
  const { pathname } = useLocation();
  // One view is reported once, whatever later refreshes bring.
  const [items] = useState(() =>
    lots.map((lot, index) => ({
      item_id: lot.productId,
      item_name: lot.productName,
      item_category: lot.categoryId,
      index,
    })),
  );

  useEffect(() => {
    const answer = (event: MessageEvent) => {
      const app = frame.current?.contentWindow;
      if (event.source !== app || readAppMessage(event, url)?.subject !== "immo-carroussel-ready") return;
      app?.postMessage({ subject: "viewItemListTrackingGTM", items, pagePath: pathname }, event.origin);
    };
    window.addEventListener("message", answer);
    return () => window.removeEventListener("message", answer);
  }, [url, items, pathname]);

  return (
    <iframe
      ref={frame}
      src={`${url}/#/tracking-caroussel/0`}
      sandbox={SANDBOX}
      title={t("cookies::analytics")}
      hidden
    />
  );
}
