import type { Schemas } from "@/lib/api/models";
import type { Formats } from "@/lib/i18n/formats";

export type Slot = Schemas["CollectionSlot"];

/** In the viewer's zone, which is named where it is not the marketplace's. */
export function slotWords({ culture, zone }: Formats) {
  const days = new Intl.DateTimeFormat(culture, { weekday: "long", day: "numeric", month: "long" });
  const times = new Intl.DateTimeFormat(culture, { hour: "2-digit", minute: "2-digit" });
  const day = ({ start }: Slot) => days.format(new Date(start));
  const hours = ({ start, end }: Slot) => `${times.format(new Date(start))} – ${times.format(new Date(end))}`;
  return { day, hours, full: (slot: Slot) => `${day(slot)}, ${hours(slot)} ${zone(slot.start)}`.trim() };
}

/** The slots of each day. Of several at the same hours it keeps one: that which is booked, if any is. */
export function slotsByDay(slots: Slot[], bookedId: number | undefined, dayOf: (slot: Slot) => string) {
  const distinct = new Map<string, Slot>();
  for (const slot of slots) {
    const hours = slot.start + slot.end;
    if (!distinct.has(hours) || slot.id === bookedId) distinct.set(hours, slot);
  }
  const days = new Map<string, Slot[]>();
  for (const slot of distinct.values()) {
    const day = dayOf(slot);
    days.set(day, [...(days.get(day) ?? []), slot]);
  }
  return days;
}
