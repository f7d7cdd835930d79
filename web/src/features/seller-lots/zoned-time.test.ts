import { expect, test } from "vitest";
import { fromWallTime, toWallTime } from "./zoned-time";

test.each([
  ["2027-01-15T18:00", "2027-01-15T17:00:00Z"],
  ["2027-07-15T00:00", "2027-07-14T22:00:00Z"],
  ["2027-03-28T03:00", "2027-03-28T01:00:00Z"],
])("%s in Paris is %s", (wall, instant) => {
  expect(fromWallTime(wall, "Europe/Paris")).toBe(Date.parse(instant));
  expect(toWallTime(instant, "Europe/Paris")).toBe(wall);
});

test.each(["2027-03-28T02:30", "2027-10-31T02:30", "", "0002-01-01T10:00"])(
  "'%s' is no one instant",
  (wall) => {
    expect(fromWallTime(wall, "Europe/Paris")).toBeNull();
  },
);
