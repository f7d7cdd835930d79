import { useState } from "react";
import type { MySale } from "@/lib/api/models";
import { idOf, keepOrder } from "./desk-rows";

const idsOf = (rows: MySale[]) => rows.map(idOf);

/** `standIn` gives what keeps the place of a row that has left the list, if anything should. */
export function useSteadyOrder<Row extends MySale>(
  rows: Row[],
  standIn?: (gone: Row) => Row | undefined,
): Row[] {
  const [shown, setShown] = useState<Row[]>([]);
  const listed = new Set(idsOf(rows));
  const kept = shown.filter((row) => !listed.has(idOf(row))).flatMap((row) => standIn?.(row) ?? []);
  const ordered = keepOrder(idsOf(shown), [...rows, ...kept]);
  if (idsOf(ordered).join() !== idsOf(shown).join()) setShown(ordered);
  return ordered;
}
