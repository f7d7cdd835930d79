import { expect, test } from "vitest";
import type { Schemas } from "@/lib/api/models";
import { bestOffers } from "./offer-rules";

const row = (productId: number, amount: number, day: number, status: Schemas["OfferStatus"] = "pending") => ({
  offer: { productId, amount, status, date: `2026-03-0${day}T10:00:00Z` },
});

test("a lot's best offer is its highest that still binds a buyer, and then its earliest", () => {
  const [best, only] = [row(1, 900, 2), row(2, 100, 1)];
  const rows = [
    row(1, 900, 3),
    best,
    row(1, 800, 1),
    row(1, 950, 1, "countered"),
    only,
    row(3, 500, 1, "withdrawn"),
  ];
  expect(Object.fromEntries(bestOffers(rows))).toEqual({ 1: best, 2: only });
});
