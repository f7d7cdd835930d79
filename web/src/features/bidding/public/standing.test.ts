import { expect, test } from "vitest";
import { saleState } from "#test/fakes/sale-state";
import type { SaleState } from "@/lib/api/models";
import { type Standing, standingOf } from "./standing";

// The server's `leading` is left true throughout: a push changes the leader before it is asked again.
const ME = { bidderAlias: 1, maximum: 2000, leading: true, refusal: null };

test.each<[Partial<SaleState>, Standing]>([
  [{ leaderAlias: 1 }, "leading"],
  [{ leaderAlias: 1, reserveMet: false }, "leadingUnderReserve"],
  [{ leaderAlias: 2 }, "outbid"],
  [{ leaderAlias: 1, status: "Finished", outcome: "won" }, "won"],
  [{ leaderAlias: 2, status: "Finished", outcome: "won" }, "lost"],
  [{ leaderAlias: 1, status: "Finished", outcome: "reserve_not_met" }, "topUnderReserve"],
  [{ leaderAlias: 1, status: "Finished", outcome: "withdrawn" }, "none"],
])("in a sale with %j, bidder 1 is %s", (changes, standing) => {
  expect(standingOf(saleState(changes), ME)).toBe(standing);
});

test("someone who has not bid does not lead a sale without a leader", () => {
  expect(standingOf(saleState(), { ...ME, bidderAlias: null, maximum: null })).toBe("none");
});
