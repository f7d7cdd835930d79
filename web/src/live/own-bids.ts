import type { OwnBidMessage } from "./protocol";

/** The last bid of this account that the tab has heard of in each sale, from whichever device it was placed. */
export class OwnBids {
  private readonly latest = new Map<number, OwnBidMessage>();

  /** False for a bid that has come already, or after a later one. */
  record(bid: OwnBidMessage): boolean {
    const isNews = bid.number > (this.latest.get(bid.productId)?.number ?? Number.NEGATIVE_INFINITY);
    if (isNews) this.latest.set(bid.productId, bid);
    return isNews;
  }

  aliasIn(productId: number): number | undefined {
    return this.latest.get(productId)?.bidderAlias;
  }

  clear(): void {
    this.latest.clear();
  }
}
