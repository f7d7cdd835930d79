import { ApiError } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import type { Outcome } from "@/ui/console/table/run-each";

export type Tally = Schemas["Tallied"];

/** The fewest that a route on a selection takes at once. */
const AT_ONCE = 2000;

/** One request, unless there are more items than a route takes. */
export async function inBatches<Item>(
  items: Item[],
  send: (items: Item[]) => Promise<Tally>,
): Promise<Tally> {
  const tally: Tally = { done: [], refused: [] };
  for (let start = 0; start < items.length; start += AT_ONCE) {
    const { done, refused } = await send(items.slice(start, start + AT_ONCE));
    tally.done.push(...done);
    tally.refused.push(...refused);
  }
  return tally;
}

export const refusalError = (
  refusal: Pick<Tally["refused"][number], "errorCode"> = { errorCode: "conflict" },
) => new ApiError(409, refusal);

/** What became of a row that stands for these ids. It is done if any of them is. */
export function outcomesOf<Row>({ done, refused }: Tally, idsOf: (row: Row) => number[]) {
  const [doneIds, refusals] = [new Set(done), new Map(refused.map((refusal) => [refusal.id, refusal]))];
  return (row: Row): Outcome => {
    const ids = idsOf(row);
    if (ids.some((id) => doneIds.has(id))) return { isDone: true };
    return { isDone: false, error: refusalError(ids.map((id) => refusals.get(id)).find(Boolean)) };
  };
}

/** For a dialog, which stays open and says why. */
export function throwIfRefused({ refused }: Tally): void {
  if (refused.length > 0) throw refusalError(refused[0]);
}
