/** A worker controls the paths under its own, so it lies at the root. */
export const SERVICE_WORKER_PATH = "/sw.js";

/** What the service worker tells a page. */
export type WorkerMessage =
  /** A notification was clicked. The page answers on the message's port, or else it is loaded anew. */
  | { type: "open"; path: string }
  /** The push service has replaced or ended the browser's subscription. */
  | { type: "subscriptionChanged" };
