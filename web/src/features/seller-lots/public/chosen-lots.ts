import type { Selection } from "@/ui/console/table/selection";
import type { LotSelection } from "../api/lot-actions";
import type { LotFacets, LotFilter, LotOutcome } from "../api/lot-table";
import type { BoardRow, Stage } from "../api/models";
import { NO_DAY } from "../table/lot-filter";

type Trait = Stage | LotOutcome | "inDay" | "linked" | "afterSale";

/** What an action is asked for: some rows, or all that match. */
export interface ChosenLots {
  lots: LotSelection;
  count: number;
  /** Null for all that match, most of which the browser has not read. */
  rows: BoardRow[] | null;
  /** Those of the lots that the browser has read. */
  knownRows: BoardRow[];
  /** Whether one of the lots may have one of these. It only decides which actions are offered. */
  mayBe(...traits: Trait[]): boolean;
  clear(): void;
}

const STAGES_WITHIN: Partial<Record<Stage, Stage[]>> = {
  live: ["coming", "running"],
  unfinished: ["draft", "review", "coming", "running"],
  // With the published lots whose edits wait.
  review: ["review", "coming", "running"],
};

const amongst =
  (found: unknown[]) =>
  (...traits: Trait[]) =>
    traits.some((trait) => found.includes(trait));

export function chosenRows(rows: BoardRow[], clear = () => {}): ChosenLots {
  const traits = rows.flatMap(({ progress, outcome, saleDayId, linkId, afterSale }) => [
    progress.stage,
    outcome,
    !outcome && saleDayId && "inDay",
    !outcome && linkId && "linked",
    afterSale && "afterSale",
  ]);
  const productIds = rows.map(({ card }) => card.productId);
  return { lots: { productIds }, count: rows.length, rows, knownRows: rows, mayBe: amongst(traits), clear };
}

/** A facet ignores its own filter, which is therefore applied here. */
function traitsOfAll({ stage, outcome, saleDayId }: LotFilter, facets: LotFacets) {
  const stages = facets.stages
    .map(({ value }) => value)
    .filter((value) => !stage || (STAGES_WITHIN[stage] ?? [stage]).includes(value));
  const hasUnfinished = stages.some((value) => value !== "finished");
  const hasDay = saleDayId !== NO_DAY && facets.saleDays.some(({ value }) => value !== NO_DAY);
  return [
    ...stages,
    ...(outcome ? [outcome] : facets.outcomes.map(({ value }) => value)),
    hasUnfinished && hasDay && "inDay",
    hasUnfinished && "linked",
    "afterSale",
  ];
}

/** The lots go in the table's order if it was sorted, and otherwise oldest first, as their file had them. */
export function chosenOf(
  selection: Selection<BoardRow, number>,
  filter: LotFilter,
  page: { value: BoardRow[]; facets: LotFacets | null } | undefined,
): ChosenLots {
  const { count, clear } = selection;
  const shown = page?.value ?? [];
  if (selection.isAll) {
    const lots = { filter: { ...filter, sort: filter.sort ?? "id" }, except: selection.except };
    const mayBe = amongst(page?.facets ? traitsOfAll(filter, page.facets) : []);
    const knownRows = shown.filter(({ card }) => !selection.except.includes(card.productId));
    return { lots, count, rows: null, knownRows, mayBe, clear };
  }
  const placeOf = (row: BoardRow) => shown.findIndex(({ card }) => card.productId === row.card.productId);
  const rankOf = (row: BoardRow) => (filter.sort ? placeOf(row) : row.card.productId);
  const rows = selection.rows.map((row) => shown[placeOf(row)] ?? row);
  return chosenRows(
    rows.sort((one, other) => rankOf(one) - rankOf(other)),
    clear,
  );
}
