import type { PrivateMessage, SaleState } from "@/lib/api/models";
import { isRecord } from "@/lib/is-record";
import type { Difference } from "./pushed-states";

export type OutbidMessage = Extract<PrivateMessage, { type: "outbid" }>;
export type NoticeMessage = Extract<PrivateMessage, { type: "notice" }>;
export type OwnBidMessage = Extract<PrivateMessage, { type: "ownBid" }>;
export type AccountMessage = Extract<PrivateMessage, { type: "account" }>;

export type ServerMessage =
  | { type: "hello"; protocol: number; serverTime: string }
  | { type: "pong"; serverTime: string }
  | { type: "authenticated" }
  | { type: "sale"; state: SaleState }
  | ({ type: "diff" } & Difference)
  | { type: "saleChanged"; productId: number }
  | { type: "error"; code: string; productId?: number }
  | PrivateMessage;

export type ClientMessage =
  | { type: "subscribe"; productIds: number[]; differences: true }
  | { type: "unsubscribe"; productIds: number[] }
  | { type: "visibility"; hidden: boolean }
  | { type: "auth"; token: string; since?: string }
  | { type: "ping" };

export const MOST_SUBSCRIPTIONS = 200;

export const CloseCode = { flood: 1008, restart: 1012, tryAgainLater: 1013 } as const;

export function parseServerMessage(frame: unknown): ServerMessage | null {
  try {
    const message: unknown = JSON.parse(String(frame));
    return isRecord(message) && typeof message.type === "string" ? (message as ServerMessage) : null;
  } catch {
    return null;
  }
}
