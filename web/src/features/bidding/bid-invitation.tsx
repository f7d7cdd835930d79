import { useQueryClient } from "@tanstack/react-query";
import { type RefObject, useEffect, useEffectEvent, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { sleep, systemClock } from "@/lib/clock";
import { link } from "@/live/browser-link";
import { useNarrowScreen } from "@/ui/use-narrow-screen";
import { fetchSale } from "./api/fetch-sale";
import type { Shortcut } from "./bid-controls";

const CATCH_UP_MS = 3000;

interface Props extends Shortcut {
  productId: number;
  controls: RefObject<HTMLElement | null>;
}

/**
 * Answers an address that invites to bid, as a notification's does. It goes to the controls, and on a phone it
 * also opens the confirmation of the least bid.
 */
export function BidInvitation({ productId, controls, onLeastBid }: Props) {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const isPhone = useNarrowScreen();
  const catchUp = useCatchUp(productId);

  const accept = useEffectEvent((isFresh: boolean) => {
    // A reload, or coming back to this page, is no new invitation.
    void navigate({ pathname, search }, { replace: true, preventScrollReset: true });
    const field = isPhone ? null : controls.current?.querySelector<HTMLElement>("input[inputmode=decimal]");
    controls.current?.scrollIntoView({ block: isPhone ? "end" : "nearest" });
    (field ?? controls.current)?.focus({ preventScroll: true });
    if (isPhone && isFresh) onLeastBid?.();
  });

  useEffect(() => {
    if (catchUp !== "pending") accept(catchUp === "done");
  }, [catchUp]);

  return null;
}

/** A page that slept in a pocket still shows him leading, at a price that is long gone. */
function useCatchUp(productId: number) {
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const [progress, setProgress] = useState<"pending" | "done" | "failed">("pending");

  useEffect(() => {
    const fetches = Promise.all([
      fetchSale(productId).then((state) => link.sales.put(state)),
      refresh(queryClient, keys.bidder(productId)),
    ]).then(
      // The queries tell their components of an answer in a timer of their own.
      () => sleep(systemClock, 0).then(() => "done" as const),
      () => "failed" as const,
    );
    const timeout = sleep(systemClock, CATCH_UP_MS).then(() => "failed" as const);
    void Promise.race([fetches, timeout]).then(setProgress);
  }, [productId, queryClient, keys]);

  return progress;
}
