import { expect, test } from "vitest";
import { slotsByDay } from "./slots";

const slot = (id: number, start: string) => ({ id, start: `${start}:00Z`, end: `${start}:30Z` });

test("slots come by day, and the booked one stands for others at its hours", () => {
  const slots = [
    slot(1, "2030-01-07T09"),
    slot(2, "2030-01-07T09"),
    slot(3, "2030-01-07T10"),
    slot(4, "2030-01-08T09"),
  ];
  const ids = (bookedId?: number) =>
    [...slotsByDay(slots, bookedId, ({ start }) => start.slice(0, 10)).values()].map((day) =>
      day.map(({ id }) => id),
    );
  expect(ids()).toEqual([[1, 3], [4]]);
  expect(ids(2)).toEqual([[2, 3], [4]]);
});
