// The browser's Push API. The service worker is registered only for those who ask for notifications.

import { sleep, systemClock } from "@/lib/clock";
import { log } from "@/lib/log/browser-log";
import { SERVICE_WORKER_PATH } from "@/lib/push/worker-protocol";
import { closeNotifications } from "./close-notifications";
import type { BrowserSubscription, PushBrowser } from "./push-device";

/** A browser that cannot reach its push service may never answer. */
const SUBSCRIBE_TIMEOUT_MS = 20_000;

async function heldSubscription(): Promise<PushSubscription | null> {
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? null;
}

async function subscribeAnew(publicKey: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register(SERVICE_WORKER_PATH);
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await heldSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
}

function base64Url(bytes: ArrayBuffer | null): string {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes ?? [])));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const describe = (subscription: PushSubscription): BrowserSubscription => ({
  endpoint: subscription.endpoint,
  keys: { p256dh: base64Url(subscription.getKey("p256dh")), auth: base64Url(subscription.getKey("auth")) },
  publicKey: base64Url(subscription.options.applicationServerKey),
});

export const pushBrowser: PushBrowser = {
  permission: () => Notification.permission,

  subscription: () => heldSubscription().then((held) => held && describe(held)),

  async subscribe(publicKey) {
    const timeout = sleep(systemClock, SUBSCRIBE_TIMEOUT_MS).then(() =>
      Promise.reject(new Error("no answer")),
    );
    try {
      return describe(await Promise.race([subscribeAnew(publicKey), timeout]));
    } catch (error) {
      log("Warn", `Push subscription failed: ${error}`);
      return null;
    }
  },

  async unsubscribe() {
    await closeNotifications(() => true);
    await (await heldSubscription())?.unsubscribe();
  },
};
