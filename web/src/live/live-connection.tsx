import { useEffect } from "react";
// The package's default export breaks under Vite 8.
import { useWebSocket } from "react-use-websocket/dist/lib/use-websocket.js";
import { useSiteConfig } from "@/lib/api/site-config";
import { useObservable } from "@/lib/observable";
import { link } from "./browser-link";
import type { SocketAttempt } from "./live-link";

/** Runs the tab's link for as long as it is mounted. */
export function LiveConnection() {
  const attempt = useObservable(link.attempt);
  const config = useSiteConfig();

  useEffect(() => {
    if (!config) return;
    link.poller.intervalMs.set(config.pollingIntervalMs);
    link.pollingAllowed.set(config.flags.polling);
    if (!config.flags.saleFinishedEvent) return;
    return link.sales.finished.subscribe((state) =>
      window.dispatchEvent(
        new CustomEvent("saleFinished", { detail: { productId: state.productId, state } }),
      ),
    );
  }, [config]);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener("online", () => link.resynchronise(), { signal });
    window.addEventListener("offline", () => link.networkLost(), { signal });
    window.addEventListener("pageshow", () => link.resynchronise(), { signal });
    const visibilityChanged = () => {
      link.hidden.set(document.hidden);
      if (!document.hidden) link.resynchronise();
    };
    document.addEventListener("visibilitychange", visibilityChanged, { signal });
    link.hidden.set(document.hidden);
    const stop = link.start();
    return () => {
      listening.abort();
      stop();
    };
  }, []);

  return attempt && <Socket key={attempt.id} attempt={attempt} />;
}

/**
 * One socket, for one attempt. The library's own reconnection waits for a close event,
 * which a dead link may not give for minutes, so the link remounts this component instead.
 */
function Socket({ attempt }: { attempt: SocketAttempt }) {
  const { sendMessage } = useWebSocket(`${location.origin.replace(/^http/, "ws")}/ws`, {
    onOpen: () => {
      attempt.send = (frame) => sendMessage(frame, false);
    },
    onMessage: (event) => attempt.received(event.data),
    onClose: (event) => attempt.closed(event.code),
    // Otherwise every frame renders this component.
    filter: () => false,
  });
  return null;
}
