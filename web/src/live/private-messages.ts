import type { PrivateMessage } from "@/lib/api/models";
import type { Clock } from "@/lib/clock";
import type { Emitter } from "@/lib/emitter";
import type { Slot } from "@/lib/json-storage";
import type { SiteEvent } from "./events";
import { NoticeFeed } from "./notice-feed";
import { OutbidLots } from "./outbid-lots";
import { OwnBids } from "./own-bids";
import type { SaleStore } from "./sale-store";
import type { Subscriptions } from "./subscriptions";

interface Ports {
  clock: Clock;
  slot: Slot;
  sales: SaleStore;
  subscriptions: Subscriptions;
  events: Emitter<SiteEvent>;
}

/** Turns the account's private messages into events, whether they came by socket or by polling. */
export class PrivateMessages {
  readonly feed: NoticeFeed;
  private readonly ownBids = new OwnBids();
  private readonly outbidLots: OutbidLots;

  constructor(private readonly ports: Ports) {
    const { clock, slot, sales, subscriptions, events } = ports;
    this.feed = new NoticeFeed(clock, slot);
    this.outbidLots = new OutbidLots(sales, subscriptions, (productId) => this.ownBids.aliasIn(productId));
    this.outbidLots.settled.subscribe((productId) => events.emit({ type: "outbidSettled", productId }));
    this.feed.subscribe((message) => {
      events.emit(message);
      this.outbidLots.receive(message);
    });
  }

  receive(message: PrivateMessage): void {
    if (message.type !== "ownBid") this.feed.deliver(message);
    else if (this.ownBids.record(message)) {
      this.ports.events.emit(message);
      this.outbidLots.ownBidPlaced(message.productId);
    }
  }

  /** What one account was told says nothing of the next. */
  reset(): void {
    this.feed.reset();
    this.ownBids.clear();
    this.outbidLots.clear();
  }
}
