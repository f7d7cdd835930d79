import type { WorkerMessage } from "../lib/push/worker-protocol";

/** Only a page holds the login, so an open one tells the server of the new subscription, or else the next one. */
export async function renewSubscription(
  { registration, clients }: ServiceWorkerGlobalScope,
  ended: PushSubscription | null,
): Promise<void> {
  // If this fails, the page subscribes, and can show why it could not.
  if (ended) await registration.pushManager.subscribe(ended.options).catch(() => null);
  for (const window of await clients.matchAll({ type: "window" }))
    window.postMessage({ type: "subscriptionChanged" } satisfies WorkerMessage);
}
