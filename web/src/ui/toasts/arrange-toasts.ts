import type { Toast } from "./toast-store";

/** Two toasts of a group still name their lots; from this many they show as one. */
export const SMALLEST_GROUP = 3;

/** What one card stands for: a toast, or all those of a group. */
export type Card = [Toast, ...Toast[]];

export interface Arrangement {
  cards: Card[];
  /** The toasts that have no room yet, which are only counted. */
  waitingUrgent: Toast[];
  waitingCalm: Toast[];
}

const isUrgent = (toast: Toast) => toast.deadlineMs !== undefined;

function grouped(toasts: Toast[]): Card[] {
  const groups = new Map<string | number, Card>();
  for (const toast of toasts) {
    const key = toast.group?.key ?? toast.id;
    if (!groups.get(key)?.push(toast)) groups.set(key, [toast]);
  }
  return [...groups.values()].flatMap((group) =>
    group.length >= SMALLEST_GROUP ? [group] : group.map((toast): Card => [toast]),
  );
}

/** Chooses the cards to show when there is room for so many. */
export function arrangeToasts(toasts: Toast[], room: number): Arrangement {
  const urgent = toasts.filter(isUrgent).sort((a, b) => (a.deadlineMs ?? 0) - (b.deadlineMs ?? 0));
  const calm = toasts.filter((toast) => !isUrgent(toast));
  const ahead = [...urgent.slice(0, 1), ...calm.filter(({ lasting }) => lasting), ...urgent.slice(1)];
  const cards = [...ahead.map((toast): Card => [toast]), ...grouped(calm.filter(({ lasting }) => !lasting))];
  const waiting = cards.slice(room).flat();
  return {
    cards: cards.slice(0, room),
    waitingUrgent: waiting.filter(isUrgent),
    waitingCalm: waiting.filter((toast) => !isUrgent(toast)),
  };
}
