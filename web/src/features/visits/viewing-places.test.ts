import { expect, test } from "vitest";
import { viewingPlaces } from "./viewing-places";

const at = (town: string | null) => ({
  startDate: "2030-01-01T09:00:00Z",
  endDate: "2030-01-01T09:30:00Z",
  viewing: { saleDayId: 1, town, address: null },
});
const offered = (id: number, town: string | null, productId: number) => ({
  productId,
  slot: { id, capacity: 2, placesLeft: 1, ...at(town) },
});

test("viewings are grouped by town, and a visit is kept where no slot is left to book", () => {
  const places = viewingPlaces({
    slots: [offered(1, "Lille", 10), offered(2, null, 30), offered(3, "Lille", 10)],
    visits: [
      { slotId: 3, productId: 11, ...at("Lille") },
      { slotId: 4, productId: 20, ...at("Brest") },
    ],
  });
  expect(
    places.map(({ town, productId, slots, visit }) => [
      town,
      productId,
      slots.map(({ id }) => id),
      visit?.slotId,
    ]),
  ).toEqual([
    ["Lille", 10, [1, 3], 3],
    [null, 30, [2], undefined],
    ["Brest", 20, [], 4],
  ]);
});
