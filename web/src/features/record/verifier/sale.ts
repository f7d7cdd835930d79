import { type FaultCode, must } from "./fault";
import type { LineOf } from "./record";
import { ReserveClues } from "./reserve";
import type { Terms } from "./terms";

/** A bidder whose bids stand. */
export interface Contender {
  /** It says nothing while he leads. */
  maximum: number;
  /** The line of his last contest. */
  rank: number;
  /** The price just before his first bid that still stands. */
  base: number;
}

/** What a receipt's owner should be told, though it is no fault. */
export type Remark =
  | { kind: "cancelled"; bidder: number }
  | { kind: "unreceipted"; bidder: number; amounts: number[] }
  | { kind: "offered_more"; bidder: number; offered: number; maximum: number };

/** A sale, as far as its lines have been worked out. Amounts are in cents. */
export class Sale {
  line = 0;
  end: number;
  price: number;
  leader: number | null = null;
  isHeld = false;
  isLinked = false;
  highestBidder = 0;
  lastBidTime = -Infinity;
  close: LineOf<"close"> | null = null;
  isAccepted = false;
  readonly contenders = new Map<number, Contender>();
  /** By bidder, the amount of the receipt that counts for his floor. */
  readonly receipted = new Map<number, number>();
  readonly receiptHolders = new Set<number>();
  readonly reserve = new ReserveClues(() => this.line);
  private readonly told = new Map<string, Remark>();

  constructor(public terms: Terms) {
    this.end = terms.end;
    this.price = terms.openingPrice;
  }

  get remarks(): Remark[] {
    return [...this.told.values()];
  }

  /** The least that the leader's maximum can be. */
  get floor(): number {
    return Math.max(this.price, (this.leader !== null && this.receipted.get(this.leader)) || 0);
  }

  /** Checks a price that aimed at `target`, for a leader whose maximum is from `least` to `most`. */
  settle(price: number, target: number, [least, most]: [number, number], code: FaultCode): void {
    must(price <= most && (price >= target || price >= least), code);
    if (price > target) this.reserve.is(price);
    this.reserve.isNotIn(price, least);
  }

  noteOffer(bidder: number, offered: number): void {
    const maximum = this.receipted.get(bidder);
    if (maximum !== undefined && offered > maximum)
      this.told.set(`${bidder} over ${maximum}`, { kind: "offered_more", bidder, offered, maximum });
  }

  remove(bidder: number): void {
    this.contenders.delete(bidder);
    this.receipted.delete(bidder);
    if (this.receiptHolders.has(bidder)) this.told.set(`${bidder} cancelled`, { kind: "cancelled", bidder });
  }
}
