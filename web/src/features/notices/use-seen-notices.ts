import { useEffect } from "react";
import { systemClock } from "@/lib/clock";
import { link } from "@/live/browser-link";
import { reportSeen } from "./api/report-seen";
import { seenNoticeReporter } from "./seen-notices";

export function useSeenNotices(): void {
  useEffect(
    () =>
      link.events.subscribe(
        seenNoticeReporter({ clock: systemClock, isHidden: () => document.hidden, report: reportSeen }),
      ),
    [],
  );
}
