import { expect, test } from "vitest";
import { saleState } from "#test/fakes/sale-state";
import type { MySale, SaleState } from "@/lib/api/models";
import { idOf, keepOrder, mergeRows, pageOf, recentlyEnded } from "./desk-rows";

const DAY_MS = 86_400_000;

function row(productId: number, endDay: number, status: SaleState["status"] = "InProgress") {
  const endDate = new Date(endDay * DAY_MS).toISOString();
  return { saleState: saleState({ productId, endDate, status }) } as MySale;
}

test("bids and favourites merge without duplicates, soonest end first", () => {
  const bid = row(1, 5);
  const merged = mergeRows([bid, row(2, 9)], [row(3, 7), row(1, 5)]);
  expect(merged.map(idOf)).toEqual([1, 3, 2]);
  expect(merged[0]).toBe(bid);
});

test("an extended sale keeps its place, a new one slots in, and a vanished one goes", () => {
  const rows = [row(5, 1), row(2, 3), row(1, 4), row(6, 5), row(3, 6)];
  expect(keepOrder([1, 2, 3, 4], rows).map(idOf)).toEqual([5, 1, 2, 6, 3]);
});

test("the recently ended are of the last 30 days, newest first, and not still on the desk", () => {
  const all = [
    row(1, 69, "Finished"),
    row(2, 90, "Finished"),
    row(3, 95, "Finished"),
    row(4, 99, "Finished"),
    row(5, 101),
  ];
  expect(recentlyEnded(all, [row(4, 99)], 100 * DAY_MS).map(idOf)).toEqual([3, 2]);
});

test.each([
  {
    running: [1, 2, 3, 4, 5, 6],
    pages: [
      [1, 2],
      [3, 4],
      [5, 6],
    ],
  },
  { running: [2, 3, 4, 5], pages: [[1, 2, 3], [4, 5, 6], []] },
  { running: [4, 5, 6], pages: [[2, 3, 4, 5], [6], []] },
  { running: [], pages: [[5, 6], [], []] },
])("with $running running, ended rows push none off its page", ({ running, pages }) => {
  const rows = [1, 2, 3, 4, 5, 6].map((productId) => row(productId, productId));
  expect([1, 2, 3].map((page) => pageOf(rows, new Set(running), page, 2).map(idOf))).toEqual(pages);
});
