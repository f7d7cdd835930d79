import type { PrivateMessage } from "@/lib/api/models";

/** Something happened that may put a page out of date. The socket and polling raise the same events. */
export type SiteEvent =
  | PrivateMessage
  /** A seller edited this lot's listing. */
  | { type: "listingChanged"; productId: number }
  /** The server has begun to announce this lot's edits, so one made just before may have been missed. */
  | { type: "subscribed"; productId: number }
  /** The tab has had no socket for a while, so any listing may have been edited. */
  | { type: "listingsMissed" }
  /** A sale opened, got its first bid or ended. */
  | { type: "stageChanged" }
  | { type: "saleFinished"; productId: number }
  | { type: "bidAccepted" }
  | { type: "favoritesChanged" };
