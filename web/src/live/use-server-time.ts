import { useSyncExternalStore } from "react";
import { Observable } from "@/lib/observable";
import { link } from "./browser-link";

const TICK_MS = 200;

// One ticker serves every countdown, so that they all change together.
const serverNow = new Observable<number | null>(null);
let ticker: ReturnType<typeof setInterval> | undefined;
let readers = 0;

function tick(): void {
  serverNow.set(link.serverClock.synchronised ? link.serverClock.now() : null);
}

function subscribe(changed: () => void): () => void {
  const unsubscribe = serverNow.subscribe(changed);
  if (readers++ === 0) {
    ticker = setInterval(tick, TICK_MS);
    tick();
  }
  return () => {
    unsubscribe();
    if (--readers === 0) clearInterval(ticker);
  };
}

/**
 * Derives a value from the server's time, and renders only when that value changes.
 * The time is null until the server has told it: the device's own is never trusted.
 */
export function useServerTime<Value extends string | number | boolean | null>(
  derive: (nowMs: number | null) => Value,
): Value {
  return useSyncExternalStore(subscribe, () => derive(serverNow.get()));
}
