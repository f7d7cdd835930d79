import { Observable } from "@/lib/observable";
import type { Tone } from "../tones";
import type { Vehicle } from "../vehicle-facts";

/** Toasts that say the same thing of different lots. Several of them show as one. */
export interface ToastGroup {
  key: string;
  title: string;
  /** The page that lists them. */
  href: string;
}

export interface ToastContent {
  /** A newer toast on the same topic takes the older one's place. */
  topic: string;
  tone: Tone;
  title: string;
  subject: string;
  vehicle?: Vehicle | null;
  detail?: string;
  href: string;
  /** Null for a lot without a picture. Left out, the toast has no room for one. */
  imageUrl?: string | null;
  priceEuros?: number;
  /** Set when the user must act by this time. Such toasts go before the others, the soonest first. */
  deadlineMs?: number;
  /** Stays until it is closed or replaced, and yields only to the most urgent toast. */
  lasting?: boolean;
  group?: ToastGroup;
}

export interface Toast extends ToastContent {
  id: number;
}

/** Past this number, the oldest toast without a deadline is dropped, or else the oldest of all. */
const MOST_TOASTS = 5000;

export const toasts = new Observable<Toast[]>([]);
let shown = 0;

export function showToast(content: ToastContent): void {
  const toast = { ...content, id: ++shown };
  const current = toasts.get();
  const index = current.findIndex(({ topic }) => topic === content.topic);
  const next = index < 0 ? [...current, toast] : current.with(index, toast);
  if (next.length > MOST_TOASTS) {
    const oldestCalm = next.findIndex(({ deadlineMs }) => deadlineMs === undefined);
    next.splice(Math.max(0, oldestCalm), 1);
  }
  toasts.set(next);
}

export function dismissToasts(topics: string[]): void {
  const dismissed = new Set(topics);
  toasts.set(toasts.get().filter(({ topic }) => !dismissed.has(topic)));
}

export function dismissAllToasts(): void {
  toasts.set([]);
}
