import { expect, test } from "vitest";
import { axisMarks, lengthOf } from "./scale";

test.each([
  [0, [0, 1]],
  [2.5, [0, 1, 2, 3]],
  [4000, [0, 1000, 2000, 3000, 4000]],
  [4000.01, [0, 2000, 4000, 6000]],
  [39_000, [0, 10_000, 20_000, 30_000, 40_000]],
  [1_284_300, [0, 500_000, 1_000_000, 1_500_000]],
])("the axis of %d ends on a round mark that reaches it", (highest, marks) => {
  expect(axisMarks(highest)).toEqual(marks);
});

test("only nothing has no length, even in a chart of nothing", () => {
  expect(lengthOf(0, 0)).toBe("0");
  expect(lengthOf(1, 1000)).toBe("max(2px, 0.1%)");
});
