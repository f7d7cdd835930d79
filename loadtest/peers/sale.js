// The one sale that a peer serves. A bid raises its version and is otherwise ignored.

import { readFileSync } from "node:fs";

const state = JSON.parse(readFileSync(new URL("state.json", import.meta.url), "utf8"));

export const topic = `sale-${state.productId}`;

export const saleMessage = () => ({ type: "sale", state: { ...state } });

/** Returns the reply to the bidder. */
export function takeBid() {
  state.version += 1;
  return JSON.stringify({ success: true, value: { bidderAlias: 1, state } });
}
