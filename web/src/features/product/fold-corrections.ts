import type { Product } from "@/lib/api/models";

type Correction = Product["corrections"][number];

const ONE_SITTING_MS = 600_000;

/** Twenty photos added in a row are twenty corrections. They make one line, with the date of the last. */
export const foldCorrections = (newestFirst: Correction[]): Correction[] =>
  newestFirst.filter(({ date, part, note }, index) => {
    const later = newestFirst[index - 1];
    return note || later?.part !== part || Date.parse(later.date) - Date.parse(date) > ONE_SITTING_MS;
  });
