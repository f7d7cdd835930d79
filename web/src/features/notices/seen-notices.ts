import type { Clock } from "@/lib/clock";
import { Throttle } from "@/lib/throttle";
import type { SiteEvent } from "@/live/events";

interface Ports {
  clock: Clock;
  isHidden(): boolean;
  report(ids: string[]): void;
}

/** Well within the 500 ms that the server waits before it pushes. */
const REST_MS = 100;
const MOST_IDS_A_CALL = 200;

/** Gives a listener that tells the server which notices were shown in view, so that it does not push them too. */
export function seenNoticeReporter({ clock, isHidden, report }: Ports): (event: SiteEvent) => void {
  const ids: string[] = [];
  const reports = new Throttle(clock, REST_MS, () => {
    while (ids.length > 0) report(ids.splice(0, MOST_IDS_A_CALL));
  });

  return (event) => {
    const isPushed =
      event.type === "outbid" ||
      (event.type === "notice" && event.kind === "won") ||
      (event.type === "account" && event.kind === "plan_exhausted");
    if (!isPushed || isHidden()) return;
    ids.push(event.id);
    reports.request();
  };
}
