import { useState } from "react";
import type { Purchase } from "@/lib/api/models";
import { isPayable } from "./sums";

export interface LotChoice {
  payable: Purchase[];
  chosen: Purchase[];
  has(lot: Purchase): boolean;
  set(lots: Purchase[], isChosen: boolean): void;
}

/** Which lots the next payment is for: all that can be paid, but for those that the buyer has unticked. */
export function useLotChoice(lots: Purchase[]): LotChoice {
  const [leftOut, setLeftOut] = useState<ReadonlySet<number>>(new Set());
  const has = (lot: Purchase) => !leftOut.has(lot.productId);
  const payable = lots.filter(isPayable);
  // A lot that is the last to pay has no box to tick again.
  const chosen = payable.length > 1 ? payable.filter(has) : payable;

  function set(changed: Purchase[], isChosen: boolean) {
    const next = new Set(leftOut);
    for (const { productId } of changed) {
      if (isChosen) next.delete(productId);
      else next.add(productId);
    }
    setLeftOut(next);
  }

  return { payable, chosen, has, set };
}
