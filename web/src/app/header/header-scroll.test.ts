import { expect, test } from "vitest";
import { afterScroll } from "./header-scroll";

test.each([
  ["stays within 10 px of the top", [10], false],
  ["leaves on the way down", [11], true],
  ["stays away after 60 px up", [500, 440], true],
  ["comes back after more, even in small moves", [500, 470, 439], false],
  ["comes back near the top", [50, 10], false],
  ["leaves again at the next move down", [500, 400, 401], true],
])("the header %s", (_, positions, hidden) => {
  expect(positions.reduce(afterScroll, { hidden: false, fromPx: 0 }).hidden).toBe(hidden);
});
