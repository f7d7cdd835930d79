import { expect, test, vi } from "vitest";
import { pass, stopTheClock } from "#test/fakes/fake-time";
import { systemClock } from "@/lib/clock";
import type { SiteEvent } from "@/live/events";
import { seenNoticeReporter } from "./seen-notices";

stopTheClock();

function setUp() {
  const tab = { hidden: false };
  const report = vi.fn<(ids: string[]) => void>();
  const listener = seenNoticeReporter({ clock: systemClock, isHidden: () => tab.hidden, report });
  const receive = (id: string, type: string, kind?: string) => listener({ id, type, kind } as SiteEvent);
  return { tab, report, receive };
}

test.each([
  ["outbid", undefined, true],
  ["notice", "won", true],
  ["account", "plan_exhausted", true],
  ["notice", "lost", false],
  ["account", "document_accepted", false],
  ["ownBid", undefined, false],
])("%s %s is reported at once: %s", (type, kind, isReported) => {
  const { report, receive } = setUp();
  receive("1", type, kind);
  expect(report.mock.calls).toEqual(isReported ? [[["1"]]] : []);
});

test("what came while the tab was hidden is never reported", async () => {
  const { tab, report, receive } = setUp();
  tab.hidden = true;
  receive("1", "outbid");
  tab.hidden = false;
  receive("2", "outbid");
  await pass(1000);
  expect(report.mock.calls).toEqual([[["2"]]]);
});

test("a flood is reported within the server's wait, 200 notices a call", async () => {
  const { report, receive } = setUp();
  for (let id = 0; id < 500; id++) receive(String(id), "outbid");
  await pass(100);
  expect(report.mock.calls.map(([ids]) => ids.length)).toEqual([1, 200, 200, 99]);
});
