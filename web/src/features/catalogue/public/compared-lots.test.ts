// @vitest-environment jsdom
import { expect, test } from "vitest";
import { comparedIds, comparedLots, removeComparedLot, setComparedLots } from "./compared-lots";

test.each([
  ["12,7", [12, 7]],
  [
    [12, 7],
    [12, 7],
  ],
  ["3,3,x,-1,0,1.5,,4", [3, 4]],
  ["1,2,3,4,5", [1, 2, 3, 4]],
  [null, []],
  [{ productId: 1 }, []],
])("%j names the lots %j", (list, ids) => {
  expect(comparedIds(list)).toEqual(ids);
});

test("the list is stored, and follows what another tab stores", () => {
  setComparedLots([1, 2]);
  removeComparedLot(1);
  expect(localStorage.getItem("compared-lots")).toBe("[2]");

  localStorage.setItem("compared-lots", "[2,9]");
  dispatchEvent(new StorageEvent("storage", { key: "compared-lots" }));
  expect(comparedLots.get()).toEqual([2, 9]);
});
