import { expect, test } from "vitest";
import { memorySlot } from "#test/fakes/memory-slot";
import { draftBid } from "./draft";
import { PendingBids } from "./pending-bids";

const pendingOn = (productId: number) => ({
  productId,
  name: "Tractopelle",
  href: "/",
  bid: { ...draftBid("fixed", 1000, null), notAfter: "2027-01-04T12:00:05.000Z" },
});

test("two tabs keep each other's bids, and the last verdict leaves nothing behind", () => {
  const slot = memorySlot();
  const [one, other] = [new PendingBids(slot), new PendingBids(slot)];
  const [first, second] = [pendingOn(1), pendingOn(2)];
  one.add(first);
  other.add(second);
  one.remove(first.bid.requestId);
  expect(one.all()).toEqual([second]);
  other.remove(second.bid.requestId);
  expect(slot.read()).toBeNull();
});

test.each([
  ["text"],
  [[null]],
  [[{ ...pendingOn(1), bid: { requestId: "a", amount: 1, notAfter: "soon" } }]],
])("a stored %j is ignored", (stored) => {
  const slot = memorySlot();
  slot.write(stored);
  expect(new PendingBids(slot).all()).toEqual([]);
});
