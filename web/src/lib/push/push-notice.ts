// What a push holds. The service worker shows it, and the pages read it back from its notification.

import { isRecord } from "../is-record";

export interface PushNotice {
  kind: string;
  title: string;
  body: string;
  /** The same for all the notices of a lot, so that a new one replaces the old. */
  tag: string;
  /** A path on the site. */
  url: string;
  lang: string;
  icon: string | null;
  expiresAt: string | null;
  sentAt: string;
}

export const lotTag = (productId: number) => `lot-${productId}`;

/** The worker may be older than the server, so a title is all that it requires. */
export function parsePushNotice(value: unknown): PushNotice | null {
  if (!isRecord(value)) return null;
  const text = (name: keyof PushNotice) => (typeof value[name] === "string" ? value[name] : null);
  const title = text("title");
  if (!title) return null;
  return {
    kind: text("kind") ?? "",
    title,
    body: text("body") ?? "",
    tag: text("tag") ?? "",
    url: text("url") ?? "/",
    lang: text("lang") ?? "",
    icon: text("icon"),
    expiresAt: text("expiresAt"),
    sentAt: text("sentAt") ?? "",
  };
}

export const hasExpired = ({ expiresAt }: PushNotice, nowMs: number): boolean =>
  expiresAt !== null && Date.parse(expiresAt) <= nowMs;
