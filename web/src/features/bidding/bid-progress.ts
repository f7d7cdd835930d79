import { useSyncExternalStore } from "react";
import { Observable } from "@/lib/observable";
import { session } from "@/lib/session/browser-session";
import type { Draft } from "./draft";
import type { BidResult } from "./place-bid";

export type BidProgress =
  { step: "sending" | "checking"; draft: Draft } | { step: "done"; draft: Draft; result: BidResult };

/** The last bid on each lot. It is kept outside the bid form, which may go and come back while a bid is checked. */
const byLot = new Observable<Record<number, BidProgress | undefined>>({});
session.loginId.subscribe(() => byLot.set({}));

export const progressOf = (productId: number): BidProgress | undefined => byLot.get()[productId];

export function setProgress(productId: number, progress: BidProgress): void {
  byLot.set({ ...byLot.get(), [productId]: progress });
}

export function forgetResult(productId: number): void {
  const { [productId]: progress, ...others } = byLot.get();
  if (progress?.step === "done") byLot.set(others);
}

export const useBidProgress = (productId: number): BidProgress | undefined =>
  useSyncExternalStore(byLot.subscribe, () => progressOf(productId));
