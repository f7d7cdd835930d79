import { isRecord } from "@/lib/is-record";
import type { Slot } from "@/lib/json-storage";
import type { Vehicle } from "@/ui/vehicle-facts";
import type { SentBid } from "./draft";

/** A bid without a verdict yet, with what a toast needs to name its lot. */
export interface PendingBid {
  productId: number;
  name: string;
  vehicle?: Vehicle | null;
  href: string;
  imageUrl?: string;
  bid: SentBid;
}

const MOST_BIDS = 20;

function isPendingBid(value: unknown): value is PendingBid {
  if (!isRecord(value) || !isRecord(value.bid)) return false;
  const { productId, name, href, bid } = value;
  return (
    [name, href, bid.requestId].every((text) => typeof text === "string") &&
    [productId, bid.amount, Date.parse(String(bid.notAfter))].every(Number.isFinite)
  );
}

/** One account's pending bids, which outlive the page so that the next one can give their verdicts. */
export class PendingBids {
  constructor(private readonly slot: Slot) {}

  all(): PendingBid[] {
    const saved = this.slot.read();
    return Array.isArray(saved) ? saved.filter(isPendingBid) : [];
  }

  add(pending: PendingBid): void {
    this.slot.write([...this.all(), pending].slice(-MOST_BIDS));
  }

  remove(requestId: string): void {
    const others = this.all().filter(({ bid }) => bid.requestId !== requestId);
    this.slot.write(others.length > 0 ? others : null);
  }
}
