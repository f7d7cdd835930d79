import { useEffect, useEffectEvent } from "react";
import { useBidTracker } from "../use-bid-tracker";

/** Gives the verdict on the bids that were being checked when the account's last page was left. */
export function useResumedBids(): void {
  const tracker = useBidTracker();
  const resume = useEffectEvent(tracker.resume);
  useEffect(() => {
    if (tracker.clientId !== undefined) resume();
  }, [tracker.clientId]);
}
