import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { useMatch, useNavigate } from "react-router";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { positiveInteger, routes } from "@/lib/paths";
import { hasExpired, lotTag } from "@/lib/push/push-notice";
import type { WorkerMessage } from "@/lib/push/worker-protocol";
import { link } from "@/live/browser-link";
import { closeNotifications } from "./close-notifications";
import { usePush } from "./use-push";

/** What every page does in a browser that has asked for notifications. */
export function PushUpkeep() {
  const { obstacle } = usePush();
  return obstacle ? null : <WorkerLink />;
}

function WorkerLink() {
  useWorkerMessages();
  useClosingOfSpentNotifications();
  return null;
}

function useWorkerMessages(): void {
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();

  const receive = useEffectEvent(({ data, ports }: MessageEvent<WorkerMessage>) => {
    if (data.type === "subscriptionChanged") void refresh(queryClient, keys.push());
    if (data.type !== "open") return;
    ports[0]?.postMessage(null);
    void navigate(data.path, { replace: new URL(data.path, location.href).pathname === location.pathname });
  });

  useEffect(() => {
    const listening = new AbortController();
    navigator.serviceWorker.addEventListener("message", (event) => receive(event), {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, []);
}

function useClosingOfSpentNotifications(): void {
  const productId = positiveInteger(useMatch(routes.product)?.params.productId);

  useEffect(() => {
    const seenTag = productId && lotTag(productId);
    const closeIfSeen = () =>
      document.hidden ||
      closeNotifications((notice) => notice.tag === seenTag || hasExpired(notice, link.serverClock.now()));
    void closeIfSeen();
    document.addEventListener("visibilitychange", closeIfSeen);
    return () => document.removeEventListener("visibilitychange", closeIfSeen);
  }, [productId]);

  useEffect(
    () =>
      link.events.subscribe((event) => {
        if (event.type === "outbidSettled")
          void closeNotifications(({ kind, tag }) => kind === "outbid" && tag === lotTag(event.productId));
      }),
    [],
  );
}
