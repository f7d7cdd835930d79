import type { SaleState } from "@/lib/api/models";

/** The fields that bids change have short names in a difference. */
const LONG_NAMES = {
  id: "productId",
  v: "version",
  price: "currentPrice",
  min: "minBidPrice",
  step: "bidStep",
  bids: "bidsCount",
  leader: "leaderAlias",
  end: "endDate",
} as const;

type LongNames = typeof LONG_NAMES;

export type Difference = { id: number; v: number } & Partial<
  { [Short in keyof LongNames]: SaleState[LongNames[Short]] } & Omit<SaleState, LongNames[keyof LongNames]>
>;

/**
 * The last state that the socket was sent of each sale. A difference applies to that one, and not to the newest that
 * the tab knows: a field that went back to its pushed value since a bid's reply is not in the difference.
 */
export class PushedStates extends Map<number, SaleState> {
  /** Undefined for a sale that the tab has just stopped following. */
  apply(difference: Difference): SaleState | undefined {
    const former = this.get(difference.id);
    if (!former) return;
    const state = { ...former };
    for (const [name, value] of Object.entries(difference))
      if (name !== "type") Reflect.set(state, LONG_NAMES[name as keyof LongNames] ?? name, value);
    this.set(difference.id, state);
    return state;
  }
}
