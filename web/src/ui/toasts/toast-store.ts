import { Observable } from "@/lib/observable";
import type { Tone } from "../tones";

export interface ToastContent {
  /** A newer toast on the same topic takes the older one's place. */
  topic: string;
  tone: Tone;
  title: string;
  subject: string;
  href: string;
  imageUrl?: string | null;
  priceEuros?: number;
}

export interface Toast extends ToastContent {
  id: number;
}

export const toasts = new Observable<Toast[]>([]);
let shown = 0;

export function showToast(content: ToastContent): void {
  const toast = { ...content, id: ++shown };
  const current = toasts.get();
  const index = current.findIndex(({ topic }) => topic === content.topic);
  toasts.set(index < 0 ? [...current, toast] : current.with(index, toast));
}

export function dismissToast(topic: string): void {
  toasts.set(toasts.get().filter((toast) => toast.topic !== topic));
}

export function dismissAllToasts(): void {
  toasts.set([]);
}
