import { useQueryClient } from "@tanstack/react-query";
import { t } from "i18next";
import { useEffect, useEffectEvent } from "react";
import { useExtensionTitle } from "@/features/bidding/public/use-extension-title";
import { fetchProduct } from "@/features/catalogue/api/fetch-product";
import { fetchSaleDay } from "@/features/catalogue/api/fetch-sale-day";
import type { Product } from "@/lib/api/models";
import { Refresher } from "@/lib/api/refresher";
import { siteConfig } from "@/lib/api/site-config";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { systemClock } from "@/lib/clock";
import { link } from "@/live/browser-link";
import { dismissAllToasts, dismissToasts, showToast } from "@/ui/toasts/toast-store";
import { outdatedQueries } from "./event-table";
import { NoticeToasts } from "./notice-toasts";
import { OUTBID_EVENT, outbidProductId } from "./public/outbid-event";

const FETCH_TIMEOUT_MS = 5000;

/** Applies the event table: each event refreshes the queries that it outdates, and raises its toast. */
export function useSiteEvents(): void {
  const client = useQueryClient();
  const keys = useQueryKeys();
  const extendedUntil = useEffectEvent(useExtensionTitle());

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const toasts = new NoticeToasts({
      t,
      clock: systemClock,
      extendedUntil: (endDate) => extendedUntil(endDate),
      fetchProduct: (productId) => fetchProduct(productId, AbortSignal.timeout(FETCH_TIMEOUT_MS)),
      fetchSaleDay: (saleDayId) => fetchSaleDay(saleDayId, AbortSignal.timeout(FETCH_TIMEOUT_MS)),
      show: (toast) => signal.aborted || showToast(toast),
      dismiss: (topic) => dismissToasts([topic]),
    });

    const refresher = new Refresher(client, systemClock);
    const pageVersionOf = (productId: number) =>
      client.getQueryData<Product>(keys.product(productId))?.pageVersion;
    const unsubscribe = link.events.subscribe((event) => {
      for (const queryKey of outdatedQueries(event, keys, { flags: siteConfig.get()?.flags, pageVersionOf }))
        refresher.outdate(queryKey);
      if (event.type === "outbid") toasts.outbid(event);
      if (event.type === "outbidSettled") toasts.outbidSettled(event.productId);
      if (event.type === "account") toasts.account(event);
      if (event.type === "notice") toasts.notice(event);
    });
    const onOutbidEvent = (event: Event) => {
      const productId = outbidProductId(event);
      if (productId) void toasts.outbidOn(productId);
    };
    window.addEventListener(OUTBID_EVENT, onOutbidEvent, { signal });

    return () => {
      unsubscribe();
      listening.abort();
      dismissAllToasts();
    };
  }, [client, keys]);
}
