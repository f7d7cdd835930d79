// The service worker. It has no `fetch` handler and no cache, so it cannot serve a stale price or an old release.

import { parsePushNotice } from "../lib/push/push-notice";
import { openPath } from "./open-path";
import { renewSubscription } from "./renew-subscription";
import { showPush } from "./show-push";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("push", (event) => event.waitUntil(showPush(self, event.data)));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPath(self, parsePushNotice(event.notification.data)?.url ?? "/"));
});

self.addEventListener("pushsubscriptionchange", (event) =>
  event.waitUntil(renewSubscription(self, event.oldSubscription)),
);
