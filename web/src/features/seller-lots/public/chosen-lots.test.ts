import { expect, test } from "vitest";
import type { LotFacets, LotFilter } from "../api/lot-table";
import type { BoardRow } from "../api/models";
import { chosenOf } from "./chosen-lots";

const row = (productId: number, stage = "draft") =>
  ({ card: { productId }, progress: { stage } }) as BoardRow;
const counted = <Value>(...values: Value[]) => values.map((value) => ({ value, count: 1 }));

const facets: LotFacets = {
  stages: counted("draft", "running", "finished"),
  outcomes: counted("sold", "unsold"),
  saleDays: counted(0, 7),
  towns: [],
  categories: [],
};
const page = { value: [row(3), row(1, "running"), row(2)], facets };

const some = (rows: BoardRow[], filter: LotFilter) =>
  chosenOf({ isAll: false, rows, keys: [], count: rows.length, clear() {} }, filter, page);
const all = (filter: LotFilter) => chosenOf({ isAll: true, except: [2], count: 9, clear() {} }, filter, page);

test("lots go oldest first, unless the table was sorted", () => {
  const ticked = [row(2), row(3), row(1)];
  expect(some(ticked, {}).lots).toEqual({ productIds: [1, 2, 3] });
  expect(some(ticked, { sort: "price" }).lots).toEqual({ productIds: [3, 1, 2] });
  expect(all({ town: "Rennes" }).lots).toEqual({ filter: { town: "Rennes", sort: "id" }, except: [2] });
  expect(all({ sort: "year", descending: true }).lots.filter).toEqual({ sort: "year", descending: true });
});

test("a row is taken as it is now, not as it was when it was ticked", () => {
  const { mayBe } = some([row(1, "draft")], {});
  expect([mayBe("draft"), mayBe("running")]).toEqual([false, true]);
});

test("all that match are what the facets count, less what each facet's own filter leaves out", () => {
  expect(all({ stage: "live" }).mayBe("running")).toBe(true);
  expect(all({ stage: "live" }).mayBe("draft", "coming")).toBe(false);
  expect(all({ outcome: "sold" }).mayBe("unsold")).toBe(false);
  expect([all({}).mayBe("inDay"), all({ saleDayId: 0 }).mayBe("inDay")]).toEqual([true, false]);
});

test("of all that match, the rows on screen are known, less those that were unticked", () => {
  expect(all({}).knownRows.map(({ card }) => card.productId)).toEqual([3, 1]);
});
