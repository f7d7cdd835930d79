import { storageSlot } from "@/lib/json-storage";
import { Observable } from "@/lib/observable";
import { positiveInteger } from "@/lib/paths";

export const MOST_COMPARED = 4;

const KEY = "compared-lots";
const slot = storageSlot(() => localStorage, KEY);

/** Reads ids that commas separate, as an address holds them. What is no id, or one too many, is left out. */
export const comparedIds = (list: unknown): number[] =>
  [...new Set(`${list}`.split(",").flatMap((text) => positiveInteger(text) ?? []))].slice(0, MOST_COMPARED);

/** The lots set aside for comparison. The browser's tabs share them, since buyers open a tab for each lot. */
export const comparedLots = new Observable(comparedIds(slot.read()));

addEventListener("storage", ({ key }) => key === KEY && comparedLots.set(comparedIds(slot.read())));

export function setComparedLots(productIds: number[]): void {
  slot.write(productIds);
  comparedLots.set(productIds);
}

export function removeComparedLot(productId: number): void {
  setComparedLots(comparedLots.get().filter((other) => other !== productId));
}
