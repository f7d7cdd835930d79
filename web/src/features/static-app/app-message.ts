import { isRecord } from "@/lib/is-record";
import { positiveInteger } from "@/lib/paths";

export type AppMessage =
  | { subject: "logout" | "logout-catch-error" | "show-banner" | "hide-banner" | "immo-carroussel-ready" }
  | { subject: "gtm-tracking"; data: object }
  | { subject: "redirect"; url: string }
  | { subject: "outbid-notification"; productId: number };

/** Null unless the message comes from the app's own origin, and is one that the site knows. */
export function readAppMessage(event: { origin: string; data: unknown }, appUrl: string): AppMessage | null {
  const message = event.data;
  // Every sandboxed frame has the origin "null", so it proves nothing.
  if (event.origin === "null" || event.origin !== new URL(appUrl).origin || !isRecord(message)) return null;

  const { subject, data, url } = message;
  switch (subject) {
    case "logout":
    case "logout-catch-error":
    case "show-banner":
    case "hide-banner":
    case "immo-carroussel-ready":
      return { subject };
    case "gtm-tracking":
      return isRecord(data) ? { subject, data } : null;
    case "redirect":
      return typeof url === "string" ? { subject, url } : null;
    case "outbid-notification": {
      const productId = positiveInteger(String(message.productId));
      return productId ? { subject, productId } : null;
    }
    default:
      return null;
  }
}
