import { useEffect } from "react";
import { useUser } from "@/features/account/api/use-user";
import { useLoginId } from "@/lib/session/use-login-id";
import { link } from "@/live/browser-link";
import type { SiteEvent } from "@/live/events";

/**
 * Keeps the receipt of each bid that the tab hears of, and with `catchesUp` those of a buyer's bids that were
 * placed while it was closed. The code for it is fetched only then.
 */
export function useKeptReceipts(catchesUp: boolean): void {
  const { user_id: account, role } = useUser() ?? {};
  const loginId = useLoginId();

  useEffect(() => {
    if (!account || loginId === null) return;
    const upkeep = (event?: SiteEvent) =>
      import("./receipts/upkeep").then(
        ({ keepReceipts }) => keepReceipts(account, loginId, event),
        () => undefined,
      );
    if (catchesUp && role === "client") void upkeep();
    return link.events.subscribe((event) => {
      if (event.type === "bidAccepted" || event.type === "ownBid") void upkeep(event);
    });
  }, [account, role, loginId, catchesUp]);
}
