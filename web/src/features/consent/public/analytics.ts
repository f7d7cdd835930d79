import { siteConfig } from "@/lib/api/site-config";
import { analyticsConsent } from "./consent";

declare global {
  interface Window {
    dataLayer?: object[];
  }
}

/** Without consent the event is dropped, not kept for later. An old consent counts for nothing once tracking is off. */
export function track(event: object): void {
  if (!siteConfig.get()?.tracks || !analyticsConsent.get()) return;
  window.dataLayer ??= [];
  window.dataLayer.push(event);
}

type Interaction =
  "login" | "register" | "search" | "bid" | "addFavorite" | "removeFavorite" | "sellerRequest";

export function trackInteraction(interaction: Interaction, details: object = {}): void {
  track({ event: "interactionDone", interaction, ...details });
}
