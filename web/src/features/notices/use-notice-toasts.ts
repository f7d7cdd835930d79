import { t } from "i18next";
import { useEffect } from "react";
import { fetchProduct } from "@/features/catalogue/api/fetch-product";
import { useLoginId } from "@/lib/session/use-login-id";
import { link } from "@/live/browser-link";
import { dismissAllToasts, showToast } from "@/ui/toasts/toast-store";
import { NoticeToasts } from "./notice-toasts";
import { OUTBID_EVENT, outbidProductId } from "./public/outbid-event";

const FETCH_TIMEOUT_MS = 5000;

export function useNoticeToasts(): void {
  const loginId = useLoginId();

  // biome-ignore lint/correctness/useExhaustiveDependencies: each login starts afresh
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const toasts = new NoticeToasts({
      t,
      fetchProduct: (productId) => fetchProduct(productId, AbortSignal.timeout(FETCH_TIMEOUT_MS)),
      show: (toast) => signal.aborted || showToast(toast),
    });

    const unsubscribe = link.notices.subscribe((message) =>
      message.type === "outbid" ? toasts.outbid(message) : toasts.notice(message),
    );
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
  }, [loginId]);
}
