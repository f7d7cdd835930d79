import { session } from "@/lib/session/browser-session";
import type { SiteEvent } from "@/live/events";
import { fetchRunningSales } from "../api/files";
import { keeperOf } from "../public/account-receipts";

/** Keeps the receipt of the bid that an event tells of, or with no event those of all the account's running sales. */
export async function keepReceipts(account: number, loginId: number, event?: SiteEvent): Promise<void> {
  if (session.loginId.get() !== loginId) return;
  const keeper = keeperOf(account, loginId);
  if (event?.type === "bidAccepted") return keeper.bidAccepted(event.productId, event.requestId);
  if (event?.type === "ownBid") return keeper.bidHeardOf(event.productId, event.number);
  for (const { saleState, standing } of await fetchRunningSales().catch(() => []))
    keeper.standingSeen(saleState.productId, standing.maximum);
}
