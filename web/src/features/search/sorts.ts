import type { MessageKey } from "@/lib/i18n/options";
import type { SearchOutput, SearchParameters } from "./parameters";

interface Sort {
  /** Its `sortBy`. */
  value: number;
  label: MessageKey;
  /** A field that the results must have, or a town to measure from. */
  needs?: "year" | "mileage" | "near";
}

const DEFAULT = 0;
const NEAREST = 9;

const SORTS: Sort[] = [
  { value: DEFAULT, label: "sorts::default" },
  { value: NEAREST, label: "sorts::nearest", needs: "near" },
  { value: 7, label: "sorts::relevance" },
  { value: 1, label: "sorts::endingFirst" },
  { value: 8, label: "sorts::endingLast" },
  { value: 2, label: "sorts::newest" },
  { value: 3, label: "sorts::cheapest" },
  { value: 4, label: "sorts::dearest" },
  { value: 10, label: "sorts::latestYear", needs: "year" },
  { value: 11, label: "sorts::earliestYear", needs: "year" },
  { value: 12, label: "sorts::lowestMileage", needs: "mileage" },
  { value: 13, label: "sorts::highestMileage", needs: "mileage" },
  { value: 5, label: "sorts::mostBids" },
  { value: 6, label: "sorts::prosFirst" },
];

/** With a town to measure from, the default is the nearest first, and is called so. */
export const sortInUse = ({ sortBy, near }: SearchParameters): number =>
  near && sortBy === DEFAULT ? NEAREST : sortBy;

/** The sorts that mean something for these results, and always the one in use. */
export function sortsOf(
  { sortBy, near }: SearchParameters,
  fields: Pick<SearchOutput["fields"][number], "key">[],
): Sort[] {
  const available = [...fields.map(({ key }) => key), near && "near"];
  return SORTS.filter(({ value, needs }) => !needs || value === sortBy || available.includes(needs)).filter(
    ({ value }) => !near || value !== DEFAULT,
  );
}
