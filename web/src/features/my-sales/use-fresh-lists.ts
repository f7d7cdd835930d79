import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { bidAccepted } from "@/features/bidding/public/use-place-bid";
import { favoritesChanged } from "@/features/favorites/public/use-favorite";
import { refresh } from "@/lib/api/query-client";
import { systemClock } from "@/lib/clock";
import { Throttle } from "@/lib/throttle";
import { link } from "@/live/browser-link";
import { type ListName, listKey } from "./api/use-my-sales";

const REST_MS = 1000;
const RUNNING: ListName[] = ["ongoing", "favorites", "realEstate"];
const EVERY: ListName[] = [...RUNNING, "all", "won"];

/** Prices come by push. Which lots a list holds, and the bidder's maximum in each, must be asked for again. */
export function useFreshLists(): void {
  const queryClient = useQueryClient();

  useEffect(() => {
    const stale = new Set<ListName>();
    const throttle = new Throttle(systemClock, REST_MS, async () => {
      const lists = [...stale];
      stale.clear();
      await Promise.all(lists.map((list) => refresh(queryClient, listKey(list))));
    });
    const outdate = (lists: ListName[]) => {
      for (const list of lists) stale.add(list);
      throttle.request();
    };
    const stops = [
      () => throttle.cancel(),
      bidAccepted.subscribe(() => outdate(RUNNING)),
      favoritesChanged.subscribe(() => outdate(["favorites"])),
      link.listingChanged.subscribe(() => outdate(RUNNING)),
      link.notices.subscribe(({ type }) => outdate(type === "outbid" ? RUNNING : EVERY)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [queryClient]);
}
