import { useDayViewings } from "../api/visits";
import { placeOf, useSlotWords } from "../use-slot-words";

/** A sale day's viewings for paper: a line for each place and date, from its first slot to its last. */
export function useViewingLines(saleDayId: number): string[] {
  const words = useSlotWords();
  const { data } = useDayViewings(saleDayId);
  const spans = new Map<string, { place: string; startDate: string; endDate: string }>();
  for (const { slot } of data?.slots ?? []) {
    const place = placeOf(slot);
    const key = place + words.day(slot);
    spans.set(key, { place, startDate: (spans.get(key) ?? slot).startDate, endDate: slot.endDate });
  }
  return [...spans.values()].map((span) => [words.whole(span), span.place].filter(Boolean).join(" · "));
}
