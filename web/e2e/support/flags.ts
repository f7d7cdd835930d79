import { expect } from "@playwright/test";
import type { Market } from "./market.ts";
import type { Server } from "./server.ts";
import { staffOf } from "./staff.ts";

/** A running lot on which two members have bid. All members have one address and phone, so the later is flagged. */
export async function newFlaggedLot(server: Server, market: Market) {
  const [lot, other, flagged] = [await market.newLot(), await market.newMember(), await market.newMember()];
  await market.bid(other, lot, 1000);
  await market.bid(flagged, lot, 1100);
  // Bidders are looked at when the server starts, and then only once a minute.
  await server.restart();
  const findFlag = async (): Promise<{ id: number } | undefined> =>
    (await staffOf(server).admin("GET", "/api/admin/flags")).value.find(
      ({ bidder }: { bidder: { clientId: number } }) => bidder.clientId === flagged.clientId,
    );
  await expect.poll(findFlag).toBeDefined();
  return { lot, flagged, flagId: (await findFlag())?.id };
}
