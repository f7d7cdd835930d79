import { expect, test } from "vitest";
import { chartGeometry } from "./chart-geometry";

const at = (minute: number, amount: number) => ({ amount, date: `2027-01-04T12:0${minute}:00Z` });

test("bids are placed by time and amount, between round amounts", () => {
  const { points, ticks } = chartGeometry([at(0, 1250), at(1, 1500), at(4, 1875)]);
  expect(ticks.map(({ amount }) => amount)).toEqual([1000, 1500, 2000]);
  expect(points).toEqual([
    { x: 0, y: 75 },
    { x: 25, y: 50 },
    { x: 100, y: 12.5 },
  ]);
});

test("a tie at one instant stays on the plot", () => {
  expect(chartGeometry([at(0, 500), at(0, 500)]).points).toEqual(Array(2).fill({ x: 0, y: 100 }));
});
