import type { Purchase } from "@/lib/api/models";
import { toCents, toEuros } from "@/lib/money/cents";
import { isGranted } from "../public/award-steps";

export const sumOf = (lots: Purchase[], eurosOf: (lot: Purchase) => number): number =>
  toEuros(lots.reduce((cents, lot) => cents + toCents(eurosOf(lot)), 0));

/** Whether it counts in its basket's total. */
export const isStillHis = ({ status }: Purchase): boolean => isGranted(status) || status === "returning";

/** Whether it is or was to be invoiced. A basket that has only offers has no page. */
export const isInBasket = (lot: Purchase): boolean =>
  !lot.isProperty && (isStillHis(lot) || lot.status === "defaulted" || lot.status === "cancelled");

export const isPayable = ({ amountDue, cardInDoubt }: Purchase): boolean => amountDue > 0 && !cardInDoubt;
