/** Why a browser cannot get pushes at all. */
export type PushObstacle = "insecure" | "homeScreen" | "unsupported";

export interface BrowserTraits {
  isSecure: boolean;
  hasPush: boolean;
  /** The site was opened from its icon, in a window of its own. */
  isInstalled: boolean;
  userAgent: string;
  touchPoints: number;
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isAppleMobile = ({ userAgent, touchPoints }: BrowserTraits) =>
  /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && touchPoints > 1);

export function pushObstacle(traits: BrowserTraits): PushObstacle | null {
  if (!traits.isSecure) return "insecure";
  if (traits.hasPush) return null;
  return isAppleMobile(traits) && !traits.isInstalled ? "homeScreen" : "unsupported";
}

export const browserTraits = (): BrowserTraits => ({
  isSecure: isSecureContext,
  hasPush: "serviceWorker" in navigator && "PushManager" in window && "Notification" in window,
  isInstalled: matchMedia("(display-mode: standalone)").matches,
  userAgent: navigator.userAgent,
  touchPoints: navigator.maxTouchPoints,
});
