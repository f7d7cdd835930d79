import { expect, test } from "vitest";
import { arrangeToasts } from "./arrange-toasts";
import type { Toast } from "./toast-store";

let lastId = 0;

function toast(topic: string, more: Partial<Toast> = {}): Toast {
  return { id: ++lastId, topic, tone: "info", title: "", subject: "", href: "/", ...more };
}

const inGroup = (key: string, size: number) =>
  Array.from({ length: size }, () => toast(key, { group: { key, title: "", href: "/" } }));

const topicsOf = (toasts: Toast[]) => toasts.map(({ topic }) => topic);

test("toasts with a deadline go first, the soonest at the top, and the rest is counted", () => {
  const urgent = [30, 10, 20].map((deadlineMs) => toast(`in ${deadlineMs}`, { deadlineMs }));
  const { cards, waitingUrgent, waitingCalm } = arrangeToasts([toast("invoice"), ...urgent], 2);
  expect([cards.flat(), waitingUrgent, waitingCalm].map(topicsOf)).toEqual([
    ["in 10", "in 20"],
    ["in 30"],
    ["invoice"],
  ]);
});

test("500 toasts of a group take one card, and two keep their own", () => {
  const { cards, waitingCalm } = arrangeToasts([...inGroup("won", 500), ...inGroup("lost", 2)], 3);
  expect([cards.map((card) => card.length), waitingCalm]).toEqual([[500, 1, 1], []]);
});

test("lasting toasts cannot keep the most urgent one out, nor the other urgent ones them", () => {
  const lasting = ["verdict", "older verdict"].map((topic) => toast(topic, { lasting: true }));
  const urgent = [10, 20].map((deadlineMs) => toast(`in ${deadlineMs}`, { deadlineMs }));
  expect(topicsOf(arrangeToasts([...lasting, ...urgent], 2).cards.flat())).toEqual(["in 10", "verdict"]);
});
