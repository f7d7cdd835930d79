import type { PrivateMessage } from "@/lib/api/models";

/** Something happened that may put a page out of date. The socket and polling raise the same events. */
export type SiteEvent =
  | PrivateMessage
  /** This lot's page changed: its listing, its terms, or what an administrator did to its sale. */
  | { type: "listingChanged"; productId: number }
  /** A poll gave the version of this lot's page, which may not be the one on screen. */
  | { type: "pageVersionPolled"; productId: number; pageVersion: number }
  /** The server has begun to announce this lot's edits, so one made just before may have been missed. */
  | { type: "subscribed"; productId: number }
  /** The tab has had no socket for a while, so any listing may have been edited. */
  | { type: "listingsMissed" }
  /** A sale opened, got its first bid, was held or ended. */
  | { type: "stageChanged" }
  | { type: "saleFinished"; productId: number }
  /** Having been outbid on this lot no longer calls for a bid. */
  | { type: "outbidSettled"; productId: number }
  | { type: "bidAccepted"; productId: number; requestId: string }
  | { type: "favoritesChanged" };
