import { positiveInteger } from "@/lib/paths";
import type { TableView } from "@/ui/console/table/use-table-view";
import type { LotFilter, LotOutcome, LotSort } from "../api/lot-table";

/** The filters' names in the address. */
export const PARAMS = {
  stage: "etat",
  town: "ville",
  category: "categorie",
  day: "journee",
  outcome: "issue",
};

/** Stands for the lots that are in no day. */
export const NO_DAY = 0;

const OUTCOMES: LotOutcome[] = ["sold", "undecided", "unsold", "withdrawn", "relisted"];
const SORTS: LotSort[] = [
  "reference",
  "name",
  "town",
  "endDate",
  "price",
  "bids",
  "year",
  "mileage",
  "dayNumber",
];

/** What the address asks of the server, but for the stage. A value that the server would refuse is left out. */
export function lotFilterOf({ q, sort, filter }: Pick<TableView, "q" | "sort" | "filter">): LotFilter {
  const day = filter(PARAMS.day);
  const order = SORTS.find((id) => id === sort?.id);
  return {
    q: q || undefined,
    town: filter(PARAMS.town) || undefined,
    categoryId: positiveInteger(filter(PARAMS.category)),
    saleDayId: day === String(NO_DAY) ? NO_DAY : positiveInteger(day),
    outcome: OUTCOMES.find((outcome) => outcome === filter(PARAMS.outcome)),
    sort: order,
    descending: order && sort?.descending,
  };
}
