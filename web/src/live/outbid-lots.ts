import type { NoticeKind, PrivateMessage } from "@/lib/api/models";
import type { Cancel } from "@/lib/clock";
import { Emitter } from "@/lib/emitter";
import type { SaleStore } from "./sale-store";
import type { Subscriptions } from "./subscriptions";

/** Each of these says anew where the bidder stands. */
const SETTLING: NoticeKind[] = [
  "won",
  "lost",
  "reserve_not_met",
  "withdrawn",
  "bids_cancelled",
  "standing_changed",
];

interface OutbidLot {
  newPrice: number;
  stops: Cancel[];
}

/** The lots on which this tab was told of a lost lead, until that no longer calls for a bid. */
export class OutbidLots {
  /** The bidder leads this lot again, or its sale is over, or a cancellation has changed the standings. */
  readonly settled = new Emitter<number>();
  private readonly lots = new Map<number, OutbidLot>();

  constructor(
    private readonly sales: SaleStore,
    private readonly subscriptions: Subscriptions,
    /** Known once the tab has heard of one of the bidder's own bids on that lot. */
    private readonly aliasIn: (productId: number) => number | undefined,
  ) {}

  receive(message: PrivateMessage): void {
    if (message.type === "notice" && SETTLING.includes(message.kind)) this.settle(message.productId);
    if (message.type === "outbid") this.watch(message.productId, message.newPrice);
  }

  /** A bid of his own may have been beaten at once, which only the sale's state tells. */
  ownBidPlaced(productId: number): void {
    const lot = this.lots.get(productId);
    if (lot) this.watch(productId, lot.newPrice);
  }

  clear(): void {
    for (const productId of [...this.lots.keys()]) this.forget(productId);
  }

  private watch(productId: number, newPrice: number): void {
    const stops = [this.sales.watch(productId, () => this.check(productId))];
    if (this.aliasIn(productId) !== undefined) stops.push(this.subscriptions.followIfRoom(productId));
    this.forget(productId);
    this.lots.set(productId, { newPrice, stops });
    this.check(productId);
  }

  private check(productId: number): void {
    const [lot, sale] = [this.lots.get(productId), this.sales.get(productId)];
    if (!lot || !sale) return;
    // A state under that price is from before he was outbid.
    const leads = sale.leaderAlias === this.aliasIn(productId) && sale.currentPrice >= lot.newPrice;
    if (leads || sale.status === "Finished") this.settle(productId);
  }

  private settle(productId: number): void {
    if (this.forget(productId)) this.settled.emit(productId);
  }

  private forget(productId: number): boolean {
    for (const stop of this.lots.get(productId)?.stops ?? []) stop();
    return this.lots.delete(productId);
  }
}
