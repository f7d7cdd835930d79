import { useQueryClient } from "@tanstack/react-query";
import { t } from "i18next";
import { useEffect } from "react";
import { fetchProduct } from "@/features/catalogue/api/fetch-product";
import { Refresher } from "@/lib/api/refresher";
import { siteConfig } from "@/lib/api/site-config";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { systemClock } from "@/lib/clock";
import { link } from "@/live/browser-link";
import { dismissAllToasts, showToast } from "@/ui/toasts/toast-store";
import { outdatedQueries } from "./event-table";
import { NoticeToasts } from "./notice-toasts";
import { OUTBID_EVENT, outbidProductId } from "./public/outbid-event";

const FETCH_TIMEOUT_MS = 5000;

/** Applies the event table: each event refreshes the queries that it outdates, and raises its toast. */
export function useSiteEvents(): void {
  const client = useQueryClient();
  const keys = useQueryKeys();

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const toasts = new NoticeToasts({
      t,
      fetchProduct: (productId) => fetchProduct(productId, AbortSignal.timeout(FETCH_TIMEOUT_MS)),
      show: (toast) => signal.aborted || showToast(toast),
    });

    const refresher = new Refresher(client, systemClock);
    const unsubscribe = link.events.subscribe((event) => {
      for (const queryKey of outdatedQueries(event, keys, siteConfig.get()?.flags))
        refresher.outdate(queryKey);
      if (event.type === "outbid") toasts.outbid(event);
      if (event.type === "notice") void toasts.notice(event);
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
