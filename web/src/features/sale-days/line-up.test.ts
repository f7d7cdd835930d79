import { expect, test } from "vitest";
import type { DayLot } from "@/lib/api/models";
import { idOf, lineUp } from "./line-up";

const lots = (ids: number[]) => ids.map((productId) => ({ card: { productId } }) as DayLot);

test.each([
  { when: "the page opens", shown: [], listed: [3, 1, 2], line: [3, 1, 2] },
  { when: "a lot is extended past others", shown: [1, 2, 3], listed: [2, 3, 1], line: [1, 2, 3] },
  { when: "a lot ends", shown: [1, 2, 3], listed: [2, 3, 4], line: [2, 3, 4] },
  { when: "a lot ends with its form open", shown: [9, 2], listed: [2, 3], line: [9, 2, 3] },
  { when: "a lot joins the day", shown: [1, 3], listed: [5, 1, 2, 3], line: [5, 1, 2, 3] },
  { when: "a lot comes before an extended one", shown: [1, 2], listed: [2, 3, 1], line: [1, 2, 3] },
  { when: "only a kept lot is left", shown: [9], listed: [1], line: [9, 1] },
])("the line when $when", ({ shown, listed, line }) => {
  expect(lineUp(lots(shown), lots(listed), (lot) => idOf(lot) === 9).map(idOf)).toEqual(line);
});
