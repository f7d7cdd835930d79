import type { PrivateMessage, SaleState } from "@/lib/api/models";
import type { Clock } from "@/lib/clock";
import type { Emitter } from "@/lib/emitter";
import type { Session } from "@/lib/session/session";
import type { SiteEvent } from "./events";
import type { PrivateMessages } from "./private-messages";
import type { SaleStore } from "./sale-store";
import type { Subscriptions } from "./subscriptions";

export interface PollApi {
  time(): Promise<string>;
  sales(productIds: number[]): Promise<(SaleState & { pageVersion?: number })[]>;
  notices(
    since: string | undefined,
  ): Promise<{ notices: PrivateMessage[]; ownBids: PrivateMessage[]; nextSince: string }>;
}

interface Ports {
  clock: Clock;
  session: Session;
  api: PollApi;
  sales: SaleStore;
  subscriptions: Subscriptions;
  messages: PrivateMessages;
  events: Emitter<SiteEvent>;
}

/** A list's rows have no version to compare with a poll's, so a tab that polls reads them again this often. */
const LISTING_CHECK_MS = 30_000;

/** What a tab without a socket asks in each round, and what it does with the answers. */
export class PollRounds {
  private listingsCheckedAtMs = 0;

  constructor(private readonly ports: Ports) {}

  /** The socket has just been lost. */
  begin(): void {
    this.listingsCheckedAtMs = this.ports.clock.now();
  }

  next(): Promise<void>[] {
    const productIds = this.ports.subscriptions.followed();
    const requests: Promise<void>[] = [];
    if (productIds.length > 0) requests.push(this.pollSales(productIds));
    if (this.ports.session.loginId.get() !== null) requests.push(this.pollNotices());
    return requests;
  }

  private async pollSales(productIds: number[]): Promise<void> {
    const { api, session, clock, sales, events } = this.ports;
    const login = session.loginId.get();
    const states = await api.sales(productIds);
    if (session.loginId.get() !== login) return;
    for (const { pageVersion, ...state } of states) {
      sales.put(state);
      if (pageVersion !== undefined)
        events.emit({ type: "pageVersionPolled", productId: state.productId, pageVersion });
    }
    if (Math.abs(clock.now() - this.listingsCheckedAtMs) < LISTING_CHECK_MS) return;
    this.listingsCheckedAtMs = clock.now();
    events.emit({ type: "listingsMissed" });
  }

  private async pollNotices(): Promise<void> {
    const { api, session, messages } = this.ports;
    const login = session.loginId.get();
    const { notices, ownBids, nextSince } = await api.notices(messages.feed.since);
    if (session.loginId.get() !== login) return;
    for (const message of [...notices, ...ownBids]) messages.receive(message);
    messages.feed.resumeFrom(nextSince);
  }
}
