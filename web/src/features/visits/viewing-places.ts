import type { Schemas } from "@/lib/api/models";
import type { VisitOffer } from "./api/visits";

/** The viewings of one town, among which a visitor holds one place. */
export interface ViewingPlace extends VisitOffer {
  /** Null for those that are for all the day's lots. */
  town: string | null;
  /** The lot to book them through. */
  productId: number;
}

export function viewingPlaces({ slots, visits }: Schemas["DayViewings"]): ViewingPlace[] {
  const places = new Map<string | null, ViewingPlace>();
  function placeIn(town: string | null, productId: number): ViewingPlace {
    const place = places.get(town) ?? { town, productId, slots: [], visit: null };
    places.set(town, place);
    return place;
  }
  for (const { slot, productId } of slots) placeIn(slot.viewing?.town ?? null, productId).slots.push(slot);
  for (const visit of visits) placeIn(visit.viewing?.town ?? null, visit.productId).visit = visit;
  return [...places.values()];
}
